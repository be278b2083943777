terraform {
  required_version = ">= 1.4"

  # The bucket and region come from backend-config.
  backend "s3" {
    key = "database/terraform.tfstate"
  }
}

variable "environment_id" {
  type    = string
  default = "production"
}

variable "store" {
  description = "The s3 backend's settings, less the key."
  type        = any
}

data "terraform_remote_state" "network" {
  backend = "s3"
  config  = merge(var.store, { key = "network/terraform.tfstate" })
}

resource "terraform_data" "database" {
  input = "db-${var.environment_id}.${data.terraform_remote_state.network.outputs.name}"
}

output "host" {
  value = terraform_data.database.output
}
