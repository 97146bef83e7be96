package apiserver

import (
	"encoding/json"
	"encoding/pem"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/typed/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
)

// StartWithDiscovery starts the in-process server for clients that look their kinds up, as a manager does. In a
// cluster the list of groups comes from the aggregator, so here a proxy answers that one request.
func StartWithDiscovery() (*Server, error) {
	silenceLogs()
	server, err := inProcess()
	if err != nil {
		return nil, err
	}
	handler, err := withGroupList(server.Config)
	if err != nil {
		return nil, errors.Join(err, server.Stop())
	}
	proxy := httptest.NewTLSServer(handler)
	authority := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: proxy.Certificate().Raw})
	config := &rest.Config{
		Host:            proxy.URL,
		BearerToken:     server.Config.BearerToken,
		TLSClientConfig: rest.TLSClientConfig{CAData: authority},
		QPS:             -1,
	}
	stop := func() error {
		// Close would wait for open watches.
		proxy.CloseClientConnections()
		proxy.Close()
		return server.Stop()
	}
	return &Server{Config: config, Stop: stop}, nil
}

// withGroupList serves /apis, and passes on every other request with only the credentials that it came with.
func withGroupList(config *rest.Config) (http.Handler, error) {
	target, err := url.Parse(config.Host)
	if err != nil {
		return nil, err
	}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0) // It would log each watch that a client ends.
	proxy.Transport, err = rest.TransportFor(rest.AnonymousClientConfig(config))
	if err != nil {
		return nil, err
	}
	extensions, err := apiextensions.NewForConfig(config)
	if err != nil {
		return nil, err
	}

	mux := http.NewServeMux()
	mux.Handle("/", proxy)
	mux.HandleFunc("GET /apis", func(response http.ResponseWriter, request *http.Request) {
		crds, err := extensions.CustomResourceDefinitions().List(request.Context(), metav1.ListOptions{})
		if err != nil {
			http.Error(response, err.Error(), http.StatusBadGateway)
			return
		}
		response.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(response).Encode(groupsOf(crds.Items)) // It fails only if the client is gone.
	})
	return mux, nil
}

func groupsOf(crds []apiextensionsv1.CustomResourceDefinition) metav1.APIGroupList {
	versions := map[string][]metav1.GroupVersionForDiscovery{}
	for _, crd := range crds {
		group := crd.Spec.Group
		for _, version := range crd.Spec.Versions {
			entry := metav1.GroupVersionForDiscovery{GroupVersion: group + "/" + version.Name, Version: version.Name}
			if version.Served && !slices.Contains(versions[group], entry) {
				versions[group] = append(versions[group], entry)
			}
		}
	}
	var list metav1.APIGroupList
	for name, served := range versions {
		list.Groups = append(list.Groups, metav1.APIGroup{Name: name, Versions: served, PreferredVersion: served[0]})
	}
	return list
}
