package peer

import (
	corev1 "k8s.io/api/core/v1"

	"example.com/corpus/shared"
)

func SetDefaults_Retry(retry *shared.Retry) { retry.Delay++ }

func SetDefaults_Container(container *corev1.Container) { container.Image += ":latest" }
