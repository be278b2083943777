variable "environment_id" {
  description = "Mayfly sets this to the ID of the environment, such as pr-42."
  type        = string
  default     = "production"
}

variable "cidr" {
  type = string
}

resource "terraform_data" "network" {
  input = { name = "network-${var.environment_id}", cidr = var.cidr }
}

output "name" {
  value = terraform_data.network.output.name
}
