only: [helm]
helm-templates: chart.tmpl
