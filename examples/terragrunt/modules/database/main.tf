variable "environment_id" {
  description = "Mayfly sets this to the ID of the environment, such as pr-42."
  type        = string
  default     = "production"
}

variable "network" {
  type = string
}

resource "terraform_data" "database" {
  input = "database-${var.environment_id}.${var.network}.internal"
}

output "host" {
  value = terraform_data.database.output
}
