package importer

import (
	"go/token"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// initialisms are the words that Go and Kubernetes write in capitals.
var initialisms = strings.Fields(`ACL API ARN ASCII AWS CA CIDR CPU CRD CSI CSS DB DNS EOF FQDN GCP GID GPU GRPC GUID HTML HTTP HTTPS
	IAM ID IP JSON JWT KMS LDAP MAC OIDC OS PVC QPS RAM RBAC RPC SDK SHA SLA SMTP SNI SQL SSH SSL TCP TLS TTL UDP UI UID URI URL
	UTF8 UUID VM VPC XML YAML`)

// identifier returns an exported Go name for any text: clusterIp, cluster_ip and cluster-ip all give ClusterIP.
func identifier(text string) string {
	name := capitalized(text)
	if !token.IsExported(name) {
		return "X" + name
	}
	return name
}

// capitalized is identifier for the rest of a name, which may be empty or start with a digit.
func capitalized(text string) string {
	var name strings.Builder
	for _, word := range wordsIn(text) {
		upper := strings.ToUpper(word)
		singular, isPlural := strings.CutSuffix(upper, "S")
		switch letters := []rune(word); {
		case slices.Contains(initialisms, upper):
			name.WriteString(upper)
		case isPlural && slices.Contains(initialisms, singular):
			name.WriteString(singular + "s")
		default:
			name.WriteString(string(unicode.ToUpper(letters[0])) + string(letters[1:]))
		}
	}
	return name.String()
}

// wordsIn splits at all that cannot be in a Go name, and before a capital that follows a small letter.
func wordsIn(text string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range text {
		switch {
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			r = ' '
		case unicode.IsUpper(r) && unicode.IsLower(previous):
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		previous = r
	}
	return strings.Fields(spaced.String())
}

// names is a set in which letter case does not count, since generated files are named after types.
type names map[string]bool

func newNames(all ...string) names {
	set := names{}
	set.add(all...)
	return set
}

func (n names) add(all ...string) {
	for _, name := range all {
		n[strings.ToLower(name)] = true
	}
}

func (n names) has(name string) bool { return n[strings.ToLower(name)] }

// claim adds the first free one of some names, or else the last of them with a number.
func (n names) claim(choices ...string) string {
	name := numbered(choices[len(choices)-1], n.has)
	if i := slices.IndexFunc(choices, func(choice string) bool { return !n.has(choice) }); i >= 0 {
		name = choices[i]
	}
	n.add(name)
	return name
}

// numbered returns the first of name, name2, name3 and so on that is not taken.
func numbered(name string, isTaken func(string) bool) string {
	free := name
	for number := 2; isTaken(free); number++ {
		free = name + strconv.Itoa(number)
	}
	return free
}
