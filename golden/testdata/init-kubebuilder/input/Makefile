CRD_OPTIONS ?= "crd:generateEmbeddedObjectMeta=true,maxDescLen=0"

manifests:
	$(CONTROLLER_GEN) rbac:roleName=shop-role $(CRD_OPTIONS) webhook paths="./..." \
		output:crd:artifacts:config=deploy/crds

generate:
	$(CONTROLLER_GEN) object:headerFile="hack/boilerplate.go.txt" paths="./..."
