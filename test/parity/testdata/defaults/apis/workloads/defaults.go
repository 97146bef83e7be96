package workloads

import appsv1 "k8s.io/api/apps/v1"

func SetDefaults_DeploymentSpec(spec *appsv1.DeploymentSpec) { spec.MinReadySeconds++ }
