include "root" {
  path = find_in_parent_folders("root.hcl")
}

terraform {
  source = "../../modules/app"
}

dependency "network" {
  config_path = "../network"
}

dependency "database" {
  config_path = "../database"
}

inputs = {
  network       = dependency.network.outputs.name
  database_host = dependency.database.outputs.host
}
