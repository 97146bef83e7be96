# Prints the fields of a union with $1 members.
for i in $(seq "$1"); do
	printf '// +crdsmith:union:member\nM%d *int32 `json:"m%d,omitempty"`\n' "$i" "$i"
done
