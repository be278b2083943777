terraform {
  required_version = ">= 1.4"

  # The bucket and region come from backend-config.
  backend "s3" {
    key = "network/terraform.tfstate"
  }
}

variable "environment_id" {
  type    = string
  default = "production"
}

resource "terraform_data" "network" {
  input = "net-${var.environment_id}"
}

output "name" {
  value = terraform_data.network.output
}
