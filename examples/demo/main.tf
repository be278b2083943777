# Needs no provider and no account: terraform_data stands where real resources would.
terraform {
  required_version = ">= 1.4"
}

# Mayfly puts the environment's ID here. Without Mayfly the module is production.
variable "environment_id" {
  type    = string
  default = "production"
}

variable "replicas" {
  type    = number
  default = 1
}

resource "terraform_data" "database" {
  input = "shop-${var.environment_id}"
}

resource "terraform_data" "web" {
  count = var.replicas
  input = "${terraform_data.database.output}-web-${count.index}"
}

output "url" {
  value = "https://${var.environment_id}.shop.example"
}

output "servers" {
  value = terraform_data.web[*].output
}

output "database_password" {
  value     = sha1(terraform_data.database.id)
  sensitive = true
}
