// Package v1 uses what only some releases of Kubernetes have.
//
// +groupName=releases.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +kubebuilder:object:root=true
// +kubebuilder:selectablefield:JSONPath=".spec.ip"
// +kubebuilder:validation:XValidation:rule="self.metadata.name.split('-').all(part, part.matches('^[a-z]+$'))"
// +kubebuilder:validation:XValidation:rule="self.metadata.name.size() < 64"
type Thing struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec ThingSpec `json:"spec"`
}

type Reference struct {
	Namespace string `json:"namespace"`
}

type ThingSpec struct {
	// +kubebuilder:validation:XValidation:rule="self.namespace != ''"
	Reference *Reference `json:"reference,omitempty"`
	// +kubebuilder:validation:MaxLength=16
	// +kubebuilder:validation:XValidation:rule="isIP(self)"
	IP string `json:"ip,omitempty"`
	// +kubebuilder:validation:MaxLength=16
	// +kubebuilder:validation:XValidation:rule="cidr(self).prefixLength() > 0"
	CIDR string `json:"cidr,omitempty"`
	// +kubebuilder:validation:MaxLength=16
	// +kubebuilder:validation:XValidation:rule="isURL(self)"
	URL string `json:"url,omitempty"`
	// +kubebuilder:validation:MaxLength=16
	// +kubebuilder:validation:XValidation:rule="isQuantity(self)"
	Quantity string `json:"quantity,omitempty"`
	// +kubebuilder:validation:MaxLength=16
	// +kubebuilder:validation:XValidation:rule="!format.dns1123Label().validate(self).hasValue()"
	Format string `json:"format,omitempty"`
	// +kubebuilder:validation:MaxLength=16
	// +kubebuilder:validation:XValidation:rule="isSemver(self)"
	Semver string `json:"semver,omitempty"`
	// +kubebuilder:validation:MaxLength=16
	// +kubebuilder:validation:XValidation:rule="isSemver(self, true)"
	Normalised string `json:"normalised,omitempty"`
	// +kubebuilder:validation:MaxLength=16
	// +kubebuilder:validation:XValidation:rule="strings.quote(self) != ''"
	Quoted string `json:"quoted,omitempty"`
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:XValidation:rule="sets.contains(self, [1])"
	Sets []int32 `json:"sets,omitempty"`
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:XValidation:rule="self.all(i, v, v >= i)"
	Indexed []int32 `json:"indexed,omitempty"`
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:XValidation:rule="self.transformList(i, v, v + i).size() > 0"
	Transformed []int32 `json:"transformed,omitempty"`
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:XValidation:rule="self.distinct() == self"
	Distinct []int32 `json:"distinct,omitempty"`
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:XValidation:rule="self.sort() == self"
	Sorted []int32 `json:"sorted,omitempty"`
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:XValidation:rule="[self].flatten() == self"
	Flattened []int32 `json:"flattened,omitempty"`
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:XValidation:rule="self.first().hasValue()"
	First []int32 `json:"first,omitempty"`
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:XValidation:rule="self[?0].orValue(1) > 0"
	Optional []int32 `json:"optional,omitempty"`
}

// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster
type Text struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +kubebuilder:validation:Format=k8s-short-name
	Short string `json:"short,omitempty"`
	// +kubebuilder:validation:Format=k8s-long-name
	Long string `json:"long,omitempty"`
	// +kubebuilder:validation:Format=uuid
	UUID string `json:"uuid,omitempty"`
}
