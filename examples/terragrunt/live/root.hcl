# Included by every unit. Nothing here is for Mayfly: the keys are those of the real deployment.
locals {
  # Only for a store other than AWS, such as MinIO.
  endpoint = get_env("STATE_ENDPOINT", "")
}

remote_state {
  backend = "s3"
  generate = {
    path      = "backend.tf"
    if_exists = "overwrite_terragrunt"
  }
  config = merge(
    {
      bucket       = get_env("STATE_BUCKET", "example-terraform-states")
      key          = "${path_relative_to_include()}/terraform.tfstate"
      region       = get_env("STATE_REGION", "us-east-1")
      use_lockfile = true
    },
    [{}, {
      endpoints                   = { s3 = local.endpoint }
      use_path_style              = true
      skip_credentials_validation = true
      skip_metadata_api_check     = true
      skip_requesting_account_id  = true
    }][local.endpoint == "" ? 0 : 1],
  )
}
