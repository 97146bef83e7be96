kube::codegen::gen_client --plural-exceptions Widget:wid-gets --output-dir pkg/client api
