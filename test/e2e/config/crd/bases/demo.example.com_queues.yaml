---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: queues.demo.example.com
spec:
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: demo-webhook
          namespace: demo
          path: /convert
          port: 443
      conversionReviewVersions:
      - v1
  group: demo.example.com
  names:
    kind: Queue
    listKind: QueueList
    plural: queues
    singular: queue
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        description: Queue holds jobs until a worker takes them.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: QueueSpec is what a Queue should be.
            properties:
              lanes:
                description: Lanes divide the queue.
                items:
                  description: Lane is one part of a Queue.
                  properties:
                    name:
                      description: Name is what a job asks for.
                      type: string
                    paused:
                      description: Paused lanes keep their jobs.
                      type: boolean
                    weight:
                      description: Weight is the lane's share of the workers.
                      format: int32
                      type: integer
                  required:
                  - name
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              retry:
                description: Retry says what happens to a job that fails.
                properties:
                  backoff:
                    description: Backoff doubles the wait after each try.
                    type: boolean
                  limit:
                    description: Limit is how often it is tried again.
                    format: int32
                    type: integer
                type: object
              timeoutSeconds:
                description: TimeoutSeconds ends a job that takes longer.
                format: int64
                maximum: 86400
                minimum: 0
                type: integer
              workers:
                default: 1
                description: Workers is how many jobs run at once.
                format: int32
                minimum: 0
                type: integer
            type: object
          status:
            description: QueueStatus is what a Queue is.
            properties:
              waiting:
                description: Waiting is how many jobs have no worker yet.
                format: int32
                type: integer
              workers:
                description: Workers is how many are running.
                format: int32
                type: integer
            type: object
        type: object
    served: true
    storage: true
    subresources:
      scale:
        specReplicasPath: .spec.workers
        statusReplicasPath: .status.workers
      status: {}
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Queue holds jobs until a worker takes them.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: QueueSpec is what a Queue should be.
            properties:
              lanes:
                description: Lanes divide the queue.
                items:
                  description: Lane is one part of a Queue.
                  properties:
                    name:
                      description: Name is what a job asks for.
                      type: string
                    weight:
                      description: Weight is the lane's share of the workers.
                      format: int32
                      type: integer
                  required:
                  - name
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              owner:
                description: Owner is whom to ask about the queue.
                type: string
              retries:
                description: Retries is how often a job that fails is tried again.
                format: int32
                type: integer
              size:
                default: 1
                description: Size is how many jobs run at once.
                format: int32
                minimum: 0
                type: integer
              timeout:
                description: Timeout ends a job that takes longer, such as 90s or
                  2m.
                pattern: ^([0-9]+[hms])+$
                type: string
            type: object
          status:
            description: QueueStatus is what a Queue is.
            properties:
              message:
                description: Message says what the queue is doing.
                type: string
              size:
                description: Size is how many workers are running.
                format: int32
                type: integer
            type: object
        type: object
    served: true
    storage: false
    subresources:
      scale:
        specReplicasPath: .spec.size
        statusReplicasPath: .status.size
      status: {}
