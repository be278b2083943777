export interface Place {
  region?: string
  account?: string
}

/** Every value of a field in an answer, be it XML or JSON. */
function values(answer: string, field: string): string[] {
  const pattern = new RegExp(`<${field}>([^<]*)<|"${field}": ?"([^"]*)"`, 'g')
  return [...answer.matchAll(pattern)].map((match) => match[1] ?? match[2]!)
}

function lastPart(arn: string): string {
  return arn.split(/[:/]/).at(-1)!
}

/** AWS's three kinds of request. moto checks no signature, and reads only the service and region from it. */
function client(url: string, { region = 'us-east-1', account = '123456789012' }: Place) {
  const rest = async (service: string, path: string, init: RequestInit = {}): Promise<string> => {
    const authorization = `AWS4-HMAC-SHA256 Credential=moto/20250101/${region}/${service}/aws4_request`
    const headers = { authorization, 'x-moto-account-id': account, ...init.headers }
    const response = await fetch(url + path, { ...init, headers })
    const answer = await response.text()
    if (!response.ok) throw new Error(`moto's ${service} answered ${response.status}: ${answer}`)
    return answer
  }
  return {
    rest,
    query: (service: string, Action: string, parameters: Record<string, string> = {}) =>
      rest(service, '/', { method: 'POST', body: new URLSearchParams({ Action, ...parameters }) }),
    json: (service: string, target: string, parameters: object = {}) =>
      rest(service, '/', {
        method: 'POST',
        headers: { 'x-amz-target': target, 'content-type': 'application/x-amz-json-1.1' },
        body: JSON.stringify(parameters),
      }),
  }
}

/** Asks through AWS's API, because moto's own dump also has every object that was ever deleted. */
export async function liveObjects(url: string, place: Place): Promise<string[]> {
  const { rest, query, json } = client(url, place)
  const found: string[] = []
  const add = (kind: string, names: string[], parent?: string): string[] => {
    found.push(...names.map((name) => `${kind} ${parent ? `${parent}/` : ''}${name}`))
    return names
  }

  for (const RoleName of add('iam role', values(await query('iam', 'ListRoles'), 'RoleName'))) {
    add('iam role-policy', values(await query('iam', 'ListRolePolicies', { RoleName }), 'member'), RoleName)
    const attached = await query('iam', 'ListAttachedRolePolicies', { RoleName })
    add('iam attachment', values(attached, 'PolicyName'), RoleName)
  }
  add('iam policy', values(await query('iam', 'ListPolicies', { Scope: 'Local' }), 'PolicyName'))
  add('iam user', values(await query('iam', 'ListUsers'), 'UserName'))

  for (const bucket of add('s3 bucket', values(await rest('s3', '/'), 'Name')))
    add('s3 object', values(await rest('s3', `/${bucket}?list-type=2`), 'Key'), bucket)

  const ec2 = (action: string, flag: string) =>
    query('ec2', action, { 'Filter.1.Name': flag, 'Filter.1.Value.1': 'false' })
  add('ec2 vpc', values(await ec2('DescribeVpcs', 'is-default'), 'vpcId'))
  add('ec2 subnet', values(await ec2('DescribeSubnets', 'default-for-az'), 'subnetId'))
  const groups = values(await query('ec2', 'DescribeSecurityGroups'), 'groupName')
  add(
    'ec2 security-group',
    groups.filter((name) => name !== 'default'),
  )

  const queues = JSON.parse(await json('sqs', 'AmazonSQS.ListQueues')) as { QueueUrls?: string[] }
  add('sqs queue', (queues.QueueUrls ?? []).map(lastPart))
  add('sns topic', values(await query('sns', 'ListTopics'), 'TopicArn').map(lastPart))
  const subscriptions = values(await query('sns', 'ListSubscriptions'), 'SubscriptionArn')
  add(
    'sns subscription',
    subscriptions.map((arn) => arn.split(':').slice(5).join('/')),
  )
  for (const Rule of add('events rule', values(await json('events', 'AWSEvents.ListRules'), 'Name')))
    add('events target', values(await json('events', 'AWSEvents.ListTargetsByRule', { Rule }), 'Id'), Rule)

  const ecs = async <T>(action: string, parameters?: object) =>
    JSON.parse(await json('ecs', `AmazonEC2ContainerServiceV20141113.${action}`, parameters)) as T
  const { clusterArns } = await ecs<{ clusterArns: string[] }>('ListClusters')
  const { clusters } = await ecs<{ clusters: Record<string, string>[] }>('DescribeClusters', {
    clusters: clusterArns,
  })
  add(
    'ecs cluster',
    clusters.filter(({ status }) => status === 'ACTIVE').map(({ clusterName }) => clusterName!),
  )
  const tasks = await ecs<{ taskDefinitionArns: string[] }>('ListTaskDefinitions', { status: 'ACTIVE' })
  add(
    'ecs task-definition',
    tasks.taskDefinitionArns.map((arn) => arn.split('/')[1]!),
  )

  const tables = JSON.parse(await json('dynamodb', 'DynamoDB_20120810.ListTables')) as {
    TableNames: string[]
  }
  add('dynamodb table', tables.TableNames)
  const streams = JSON.parse(await json('kinesis', 'Kinesis_20131202.ListStreams')) as {
    StreamNames: string[]
  }
  add('kinesis stream', streams.StreamNames)
  const repositories = await json('ecr', 'AmazonEC2ContainerRegistry_V20150921.DescribeRepositories')
  add('ecr repository', values(repositories, 'repositoryName'))
  add('glue database', values(await json('glue', 'AWSGlue.GetDatabases'), 'Name'))
  add('logs group', values(await json('logs', 'Logs_20140328.DescribeLogGroups'), 'logGroupName'))
  add('secretsmanager secret', values(await json('secretsmanager', 'secretsmanager.ListSecrets'), 'Name'))
  const parameters = await json('ssm', 'AmazonSSM.DescribeParameters', { MaxResults: 50 })
  add('ssm parameter', values(parameters, 'Name'))
  return found.sort()
}
