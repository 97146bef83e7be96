package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// ThingSpec has a field for each rule that it trips.
type ThingSpec struct {
	RefusedZero     *RefusedZero     `json:"refusedZero,omitempty"`
	SkippedDefault  *SkippedDefault  `json:"skippedDefault,omitempty"`
	SentOverDefault *SentOverDefault `json:"sentOverDefault,omitempty"`
	OmittedRequired *OmittedRequired `json:"omittedRequired,omitempty"`
	Undecodable     *Undecodable     `json:"undecodable,omitempty"`
	CELFails        *CELFails        `json:"celFails,omitempty"`
	Dormant         Dormant          `json:"dormant,omitzero"`
	Phase           Phase            `json:"phase,omitempty"`
	Small           uint8            `json:"small,omitempty"`
	// +kubebuilder:validation:Minimum=-1
	// +kubebuilder:validation:Maximum=9
	Port uint16 `json:"port,omitempty"`
	// +kubebuilder:validation:Type=string
	Count int32 `json:"count,omitempty"`
	// +kubebuilder:validation:XValidation:rule="self == oldSelf"
	Class string `json:"class,omitempty"`
	// +k8s:maxLength=3
	Short string `json:"short,omitempty"`
	// +kubebuilder:validation:MaxLength=64
	Note Label `json:"note,omitempty"`
	// +k8s:immutable
	Lease   *metav1.Duration `json:"lease,omitempty"`
	Storage *Storage         `json:"storage,omitempty"`
	// +kubebuilder:validation:Maximum=9223372036854775807
	Bytes      int64              `json:"bytes,omitempty"`
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// +patchMergeKey=name
	Targets []Target `json:"targets,omitempty"`
}

type Target struct {
	// +kubebuilder:validation:MinLength=1
	Name string `json:"name"`
}

type Storage struct {
	// +k8s:immutable
	Tier string `json:"tier"`
}

type RefusedZero struct {
	Backup Target `json:"backup,omitempty"`
}

type SkippedDefault struct {
	// +kubebuilder:default="30s"
	Timeout metav1.Duration `json:"timeout,omitempty"`
}

type SentOverDefault struct {
	// +kubebuilder:default=true
	Enabled bool `json:"enabled"`
}

type OmittedRequired struct {
	// +required
	Enabled bool `json:"enabled,omitempty"`
}

type Undecodable struct {
	// +kubebuilder:default="30d"
	Keep *metav1.Duration `json:"keep,omitempty"`
}

// +kubebuilder:validation:XValidation:rule="!self.insecure"
type CELFails struct {
	Insecure *bool `json:"insecure,omitempty"`
}

type Dormant struct {
	// +kubebuilder:default=3
	Attempts *int32 `json:"attempts,omitempty"`
}

// +kubebuilder:validation:Enum=Planned;Approved
type Phase string

const (
	Planned  Phase = "Planned"
	Approved Phase = "Approved"
	Rejected Phase = "Rejected"
)

// +kubebuilder:validation:MaxLength=3
type Label string
