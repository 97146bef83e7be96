// Command demo writes objects through the types and the generated client of imported CRDs.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"

	"k8s.io/client-go/rest"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	var access struct {
		Host, Token string
		TLS         rest.TLSClientConfig
	}
	must(0, json.NewDecoder(os.Stdin).Decode(&access))
	config := &rest.Config{Host: access.Host, BearerToken: access.Token, TLSClientConfig: access.TLS}
	editRoute(context.Background(), config)
	writePools(context.Background(), config)
	writeBridges(context.Background(), config)
}
