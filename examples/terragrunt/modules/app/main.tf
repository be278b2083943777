variable "environment_id" {
  description = "Mayfly sets this to the ID of the environment, such as pr-42."
  type        = string
  default     = "production"
}

variable "network" {
  type = string
}

variable "database_host" {
  type = string
}

resource "terraform_data" "app" {
  input = { network = var.network, database = var.database_host }
}

output "url" {
  value = "https://${var.environment_id}.example.com"
}

output "database" {
  value = terraform_data.app.output.database
}
