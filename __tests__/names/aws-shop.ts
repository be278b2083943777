import type { Files } from '../support/project.js'

const MAIN = `
locals {
  app  = "shop"
  tags = { Team = "storefront" }

  services = {
    cart    = { port = 8080 }
    catalog = { port = 8081 }
  }
}

module "network" {
  source = "./modules/network"
  name   = "\${local.app}-network"
}

resource "aws_ecs_cluster" "main" {
  name = "shop-cluster"
  tags = merge(local.tags, { Name = "shop-cluster" })
}

module "service" {
  source   = "./modules/service"
  for_each = local.services

  name      = "\${local.app}-\${each.key}"
  port      = each.value.port
  vpc_id    = module.network.vpc_id
  table_arn = aws_dynamodb_table.orders.arn
  queue_url = aws_sqs_queue.orders.url
}

output "queue_url" {
  value = aws_sqs_queue.orders.url
}

output "topic_arn" {
  value = aws_sns_topic.events.arn
}

output "roles" {
  value = { for name, service in module.service : name => service.role_name }
}
`

const EVENTS = `
resource "aws_sqs_queue" "orders" {
  name = "shop-orders"
  tags = { Name = "shop-orders" }
}

resource "aws_sqs_queue" "payments" {
  name       = "shop-payments.fifo"
  fifo_queue = true
}

resource "aws_sns_topic" "events" {
  name = "shop-events"
}

resource "aws_sns_topic_subscription" "orders" {
  topic_arn = aws_sns_topic.events.arn
  protocol  = "sqs"
  endpoint  = aws_sqs_queue.orders.arn
}

resource "aws_cloudwatch_event_rule" "nightly" {
  name                = "shop-nightly"
  schedule_expression = "cron(0 3 * * ? *)"
}

resource "aws_cloudwatch_event_target" "nightly" {
  rule      = aws_cloudwatch_event_rule.nightly.name
  target_id = "announce"
  arn       = aws_sns_topic.events.arn
}

resource "aws_cloudwatch_log_group" "deliveries" {
  name = "/sns/\${aws_sns_topic.events.name}/deliveries"
}
`

const DATA = `
resource "aws_dynamodb_table" "orders" {
  name         = "shop-order-history"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"

  attribute {
    name = "id"
    type = "S"
  }
}

resource "aws_s3_bucket" "assets" {
  bucket = "acme-shop-assets"
}

resource "aws_s3_bucket_public_access_block" "assets" {
  bucket              = aws_s3_bucket.assets.id
  block_public_policy = true
}

resource "aws_s3_object" "robots" {
  bucket  = aws_s3_bucket.assets.id
  key     = "robots.txt"
  content = "User-agent: *"
}

resource "aws_ssm_parameter" "setting" {
  for_each = { currency = "EUR", locale = "en-IE" }

  name  = "/shop/settings/\${each.key}"
  type  = "String"
  value = each.value
}

resource "aws_secretsmanager_secret" "gateway" {
  name                    = "shop/payment-gateway"
  recovery_window_in_days = 0
}

resource "aws_secretsmanager_secret_version" "gateway" {
  secret_id     = aws_secretsmanager_secret.gateway.id
  secret_string = "replace-me"
}

resource "aws_iam_role" "reconciliation" {
  # 62 of the 64 characters that a role's name may have.
  name = "shop-nightly-payment-reconciliation-and-refund-reporting-tasks"

  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "events.amazonaws.com" } }]
  })
}

data "aws_iam_policy_document" "reconciliation" {
  statement {
    actions   = ["sqs:ReceiveMessage", "secretsmanager:GetSecretValue"]
    resources = [aws_sqs_queue.payments.arn, aws_secretsmanager_secret.gateway.arn]
  }

  statement {
    actions   = ["s3:PutObject"]
    resources = ["\${aws_s3_bucket.assets.arn}/reports/*"]
  }
}

resource "aws_iam_policy" "reconciliation" {
  name   = "shop-reconciliation"
  policy = data.aws_iam_policy_document.reconciliation.json
}

resource "aws_iam_role_policy_attachment" "reconciliation" {
  role       = aws_iam_role.reconciliation.name
  policy_arn = aws_iam_policy.reconciliation.arn
}
`

const NETWORK = `
variable "name" {
  type = string
}

resource "aws_vpc" "this" {
  cidr_block = "10.20.0.0/16"
  tags       = { Name = var.name }
}

resource "aws_subnet" "private" {
  count = 2

  vpc_id     = aws_vpc.this.id
  cidr_block = cidrsubnet(aws_vpc.this.cidr_block, 8, count.index)
  tags       = { Name = "\${var.name}-\${count.index}" }
}

output "vpc_id" {
  value = aws_vpc.this.id
}
`

const SERVICE = `
variable "name" {
  type = string
}

variable "port" {
  type = number
}

variable "vpc_id" {
  type = string
}

variable "table_arn" {
  type = string
}

variable "queue_url" {
  type = string
}

resource "aws_ecr_repository" "this" {
  name = var.name
}

resource "aws_cloudwatch_log_group" "this" {
  name              = "/ecs/\${var.name}"
  retention_in_days = 14
}

resource "aws_security_group" "this" {
  name   = "\${var.name}-tasks"
  vpc_id = var.vpc_id

  ingress {
    protocol    = "tcp"
    from_port   = var.port
    to_port     = var.port
    cidr_blocks = ["10.20.0.0/16"]
  }
}

resource "aws_iam_role" "task" {
  name = "\${var.name}-task"

  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ecs-tasks.amazonaws.com" } }]
  })
}

resource "aws_iam_role_policy" "orders" {
  name = "read-orders"
  role = aws_iam_role.task.id

  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "dynamodb:GetItem", Resource = var.table_arn }]
  })
}

resource "aws_ecs_task_definition" "this" {
  family        = var.name
  task_role_arn = aws_iam_role.task.arn

  container_definitions = jsonencode([{
    name             = "app"
    image            = "\${aws_ecr_repository.this.repository_url}:latest"
    memory           = 256
    environment      = [{ name = "QUEUE_URL", value = var.queue_url }]
    logConfiguration = { logDriver = "awslogs", options = { awslogs-group = aws_cloudwatch_log_group.this.name } }
  }])
}

output "role_name" {
  value = aws_iam_role.task.name
}
`

/** A shop's root module, with fixed names and no thought of previews. It has no provider or backend block. */
export function shopFiles(): Files {
  return {
    'main.tf': MAIN,
    'events.tf': EVENTS,
    'data.tf': DATA,
    'modules/network/main.tf': NETWORK,
    'modules/service/main.tf': SERVICE,
  }
}
