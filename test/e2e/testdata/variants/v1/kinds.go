// Package v1 has what ../../../variants_test.go tries on a server.
//
// +groupName=variants.example.com
package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster
// +kubebuilder:selectablefield:JSONPath=.spec.retries
type Thing struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   ThingSpec   `json:"spec"`
	Status ThingStatus `json:"status,omitzero"`
}

type ThingSpec struct {
	// +crdsmith:override:path=containers,required=false,minItems=1,maxItems=2
	// +crdsmith:override:path=priority,minimum=1,maximum=9
	// +crdsmith:override:path=hostname,minLength=2,maxLength=4,pattern=`^[a-z]*$`
	// +crdsmith:override:path=nodeSelector,minProperties=1,maxProperties=2
	// +crdsmith:override:path="nodeSelector[*]",maxLength=3
	// +crdsmith:override:path="hostAliases[*].ip",format=ipv4
	// +crdsmith:override:path=restartPolicy,enum=Never;OnFailure
	// +crdsmith:override:path=dnsConfig.searches,default={example.com}
	// +crdsmith:override:path=runtimeClassName,nullable=true
	// +crdsmith:override:path="containers[*].image",required=true
	// +crdsmith:override:path=subdomain,description="A headless service."
	// +crdsmith:override:rule="!has(self.hostPID) || !self.hostPID",message="hostPID is not allowed"
	// +crdsmith:override:path=os,preserveUnknownFields=true
	// +crdsmith:override:path="tolerations[*].key",remove=true
	Pod *corev1.PodSpec `json:"pod,omitempty"`

	// +crdsmith:override:path=reason,maxLength=2000
	Condition *metav1.Condition `json:"condition,omitempty"`

	// +crdsmith:featureGate=Retries
	// +crdsmith:column
	Retries int32 `json:"retries,omitempty"`

	// +kubebuilder:validation:MaxItems=256
	Routes []Route `json:"routes,omitempty"`
	Source *Source `json:"source,omitempty"`
}

type ThingStatus struct {
	// +crdsmith:column:condition=Ready
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

type Route struct {
	// +kubebuilder:validation:MaxItems=256
	Filters []Filter `json:"filters,omitempty"`
}

// Filter has twenty members, inside two bounded lists.
type Filter struct {
	// +crdsmith:union:discriminator
	Type string `json:"type"`
	// +crdsmith:union:member:value=HTTP
	// +crdsmith:union:member:value=HTTPS
	Web *Empty `json:"web,omitempty"`
	// +crdsmith:union:member:optional=true
	Cache *Empty `json:"cache,omitempty"`
	// +crdsmith:union:member
	Namespace string `json:"namespace,omitempty"`
	// +crdsmith:union:member
	// +crdsmith:featureGate=Retries
	Retry *Empty `json:"retry,omitempty"`
	// +crdsmith:union:member
	M1 *Empty `json:"m1,omitempty"`
	// +crdsmith:union:member
	M2 *Empty `json:"m2,omitempty"`
	// +crdsmith:union:member
	M3 *Empty `json:"m3,omitempty"`
	// +crdsmith:union:member
	M4 *Empty `json:"m4,omitempty"`
	// +crdsmith:union:member
	M5 *Empty `json:"m5,omitempty"`
	// +crdsmith:union:member
	M6 *Empty `json:"m6,omitempty"`
	// +crdsmith:union:member
	M7 *Empty `json:"m7,omitempty"`
	// +crdsmith:union:member
	M8 *Empty `json:"m8,omitempty"`
	// +crdsmith:union:member
	M9 *Empty `json:"m9,omitempty"`
	// +crdsmith:union:member
	M10 *Empty `json:"m10,omitempty"`
	// +crdsmith:union:member
	M11 *Empty `json:"m11,omitempty"`
	// +crdsmith:union:member
	M12 *Empty `json:"m12,omitempty"`
	// +crdsmith:union:member
	M13 *Empty `json:"m13,omitempty"`
	// +crdsmith:union:member
	M14 *Empty `json:"m14,omitempty"`
	// +crdsmith:union:member
	M15 *Empty `json:"m15,omitempty"`
	// +crdsmith:union:member
	M16 *Empty `json:"m16,omitempty"`
}

type Source struct {
	// +crdsmith:union:member
	URL string `json:"url,omitempty"`
	// +crdsmith:union:member
	Path string `json:"path,omitempty"`
	// +crdsmith:union:member
	// +crdsmith:featureGate=Retries
	Mirror string `json:"mirror,omitempty"`
}

type Empty struct{}
