terraform {
  required_version = ">= 1.4"

  # The bucket and region come from backend-config.
  backend "s3" {
    key = "app/terraform.tfstate"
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

data "terraform_remote_state" "database" {
  backend = "s3"
  config  = merge(var.store, { key = "database/terraform.tfstate" })
}

resource "terraform_data" "app" {
  input = {
    network  = data.terraform_remote_state.network.outputs.name
    database = data.terraform_remote_state.database.outputs.host
  }
}

output "url" {
  value = "https://${var.environment_id}.shop.example"
}

output "wiring" {
  value = terraform_data.app.output
}
