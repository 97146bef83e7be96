kube::codegen::gen_client --with-watch --with-applyconfig \
  --plural-exceptions "Endpoints:Endpoints" \
  --applyconfig-externals "k8s.io/api/core/v1.Container:k8s.io/client-go/applyconfigurations/core/v1" \
  --output-dir "${SCRIPT_ROOT}/pkg/generated" "${SCRIPT_ROOT}/pkg/apis"
