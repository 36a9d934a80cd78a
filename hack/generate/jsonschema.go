package main

import (
	"strconv"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/netclaim/netclaim/apis/v1alpha1"
)

// editorSchema describes a whole manifest of any of the three kinds. The
// function checks specs against it too.
func editorSchema(s schemas) props {
	spec := withSecretRef(s.spec)
	spec.Properties["writeConnectionSecretToRef"].Properties["namespace"] = props{Type: "string", Description: "The Secret's namespace, on an XNetwork."}
	for _, f := range v1alpha1.CrossplaneFields {
		spec.Properties[f.Name] = props{Description: "A field of Crossplane's."}
	}
	root := withTypeMeta(props{
		Type:       "object",
		Required:   []string{"apiVersion", "kind", "metadata", "spec"},
		Properties: map[string]props{"spec": spec, "status": {Type: "object"}},
	})
	root.Properties["apiVersion"] = oneOf(v1alpha1.APIVersion)
	root.Properties["kind"] = oneOf(v1alpha1.KindClaim, v1alpha1.KindComposite, v1alpha1.KindNetwork)
	return jsonSchema(root)
}

func oneOf(values ...string) props {
	p := props{Type: "string"}
	for _, v := range values {
		p.Enum = append(p.Enum, extv1.JSON{Raw: []byte(strconv.Quote(v))})
	}
	return p
}

func withTypeMeta(p props) props {
	p = *p.DeepCopy()
	p.Properties["apiVersion"], p.Properties["kind"], p.Properties["metadata"] = props{Type: "string"}, props{Type: "string"}, props{Type: "object"}
	return p
}

// jsonSchema closes every object, as the API server does without being told.
func jsonSchema(p props) props {
	p = edit(p, func(p *props) {
		p.XValidations = nil
		if len(p.Properties) > 0 {
			p.AdditionalProperties = &extv1.JSONSchemaPropsOrBool{Allows: false}
		}
	})
	p.Schema = "http://json-schema.org/draft-07/schema#"
	return p
}
