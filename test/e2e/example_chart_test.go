package e2e

import (
	"encoding/base64"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/typed/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/test/e2e/internal/operator"
)

const (
	exampleChart    = exampleDir + "/chart"
	reservationsCRD = "reservations.seats.example.com"
)

// The server has no nodes, so the test runs the pod's program itself, with the pod's arguments and account.
func TestTheExampleChartGivesTheOperatorWhatItNeeds(t *testing.T) {
	c := newCluster(t)
	process := must(operator.Prepare(ctx, exampleDir))(t)
	t.Cleanup(func() {
		if err := process.Stop(); err != nil || t.Failed() {
			t.Errorf("the operator ended with %v, and logged:\n%s", err, process.Log())
		}
	})

	c.run("helm", "lint", "--strict", exampleChart)
	c.run("kubectl", "create", "namespace", "ops")
	c.run("kubectl", "label", "namespace", "ops", "pod-security.kubernetes.io/enforce=restricted")
	c.run("helm", "install", "seats", exampleChart, "--namespace=ops", "--set=webhook.certificate=",
		"--set-string=webhook.caBundle="+base64.StdEncoding.EncodeToString(process.CABundle))

	core := kubernetes.NewForConfigOrDie(c.Config)
	template := must(core.AppsV1().Deployments("ops").Get(ctx, "seats", get))(t).Spec.Template
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "operator", Labels: template.Labels}, Spec: template.Spec}
	must(core.CoreV1().Pods("ops").Create(ctx, pod, metav1.CreateOptions{DryRun: dryRun}))(t)

	crd := c.crd(reservationsCRD)
	converter := crd.Spec.Conversion.Webhook.ClientConfig
	service := must(core.CoreV1().Services(converter.Service.Namespace).Get(ctx, converter.Service.Name, get))(t)
	container := pod.Spec.Containers[0]
	equal(t, "the Service's selector", service.Spec.Selector, pod.Labels)
	equal(t, "the Service's port", service.Spec.Ports[0].Port, *converter.Service.Port)
	equal(t, "the Service's target", service.Spec.Ports[0].TargetPort.String(), container.Ports[0].Name)

	// Nothing routes that Service here. The CA stays the one that the chart has set.
	converter.Service, converter.URL = nil, &process.WebhookURL
	must(apiextensions.NewForConfigOrDie(c.Config).CustomResourceDefinitions().Update(ctx, crd, update))(t)
	c.run("kubectl", "wait", "--for=condition=Established", "crd", "--all")

	accounts := core.CoreV1().ServiceAccounts("ops")
	token := must(accounts.CreateToken(ctx, pod.Spec.ServiceAccountName, &authenticationv1.TokenRequest{}, create))(t)
	asAccount := rest.AnonymousClientConfig(c.Config)
	asAccount.BearerToken = token.Status.Token
	check(t, process.Start(asAccount, container.Args...))

	// Once design is ready, the operator is up, and so can convert the last sample.
	const samples = exampleDir + "/config/samples"
	c.run("kubectl", "apply", "-f", samples+"/pool.yaml", "-f", samples+"/reservation_v1.yaml")
	c.run("kubectl", "wait", "--timeout=1m", "--for=condition=Ready", "reservation/design")
	c.run("kubectl", "apply", "-f", samples)
	c.run("kubectl", "wait", "--timeout=1m", "--for=jsonpath={.status.seats}=2", "reservation/support")
	c.run("kubectl", "scale", "--replicas=1", "reservation/design")
	c.run("kubectl", "wait", "--timeout=1m", "--for=condition=Ready", "reservation/support")
}

// The server has no cert-manager, so the chart's default is only rendered.
func TestTheExampleChartsCertificateFitsItsServiceAndPod(t *testing.T) {
	tools := newTools(t)
	render := func(template string, into any) {
		output := tools.run("helm", "template", exampleChart, "--namespace=ops", "--show-only=templates/"+template)
		check(t, yaml.Unmarshal(output, into))
	}
	var certificate struct {
		Metadata metav1.ObjectMeta
		Spec     struct {
			SecretName string
			DNSNames   []string
		}
	}
	var deployment appsv1.Deployment
	var crd apiextensionsv1.CustomResourceDefinition
	render("certificate.yaml", &certificate)
	render("deployment.yaml", &deployment)
	render("crdsmith/seats.example.com_reservations.yaml", &crd)

	service := crd.Spec.Conversion.Webhook.ClientConfig.Service
	equal(t, "names", certificate.Spec.DNSNames, []string{service.Name + "." + service.Namespace + ".svc"})
	equal(t, "Secret", certificate.Spec.SecretName, deployment.Spec.Template.Spec.Volumes[0].Secret.SecretName)
	equal(t, "source of the CA", crd.Annotations["cert-manager.io/inject-ca-from"], "ops/"+certificate.Metadata.Name)
}
