package demo

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// showOwners prints the field manager that the server has recorded for each field of a reservation's poolRef.
func (u *user) showOwners(ctx context.Context, name string) error {
	var reservation metav1.PartialObjectMetadata
	if err := u.get(ctx, "v1", "reservations/"+name, "application/json", &reservation); err != nil {
		return err
	}
	owners := map[string]string{}
	for _, entry := range reservation.ManagedFields {
		var owned struct {
			Spec struct {
				PoolRef map[string]struct{} `json:"f:poolRef"`
			} `json:"f:spec"`
		}
		if err := json.Unmarshal(entry.FieldsV1.GetRawBytes(), &owned); err != nil {
			return err
		}
		for key := range owned.Spec.PoolRef {
			owners[strings.TrimPrefix(key, "f:")] = entry.Manager
		}
	}
	lines := []string{"FIELD\tOWNER"}
	for _, field := range slices.Sorted(maps.Keys(owners)) {
		lines = append(lines, "spec.poolRef."+field+"\t"+owners[field])
	}
	return printAligned(u.out, lines)
}
