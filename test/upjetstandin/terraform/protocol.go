package terraform

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	// HashiCorp's generated client is an internal package. This import registers its messages.
	_ "github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
)

const service = "tfplugin5.Provider"

// A request holds the fields of all the calls that are made, as their JSON form spells them.
type request struct {
	TerraformVersion string   `json:"terraformVersion,omitempty"`
	TypeName         string   `json:"typeName,omitempty"`
	Config           *dynamic `json:"config,omitempty"`
	CurrentState     *dynamic `json:"currentState,omitempty"`
	PriorState       *dynamic `json:"priorState,omitempty"`
	ProposedNewState *dynamic `json:"proposedNewState,omitempty"`
	PlannedState     *dynamic `json:"plannedState,omitempty"`
	PlannedPrivate   []byte   `json:"plannedPrivate,omitempty"`
}

// A response is the same for their answers.
type response struct {
	NewState        *dynamic `json:"newState"`
	PlannedState    *dynamic `json:"plannedState"`
	PlannedPrivate  []byte   `json:"plannedPrivate"`
	RequiresReplace []struct {
		Steps []struct {
			AttributeName string `json:"attributeName"`
		} `json:"steps"`
	} `json:"requiresReplace"`
	Diagnostics []struct {
		Severity string `json:"severity"`
		Summary  string `json:"summary"`
		Detail   string `json:"detail"`
	} `json:"diagnostics"`
}

// A dynamic is a value of any type.
type dynamic struct {
	Msgpack []byte `json:"msgpack"`
}

// call fills rsp even if that reports an error, because a create that fails may have made something.
func (p *Provider) call(ctx context.Context, method string, req request, rsp *response) error {
	answer, err := p.invoke(ctx, method, req)
	if err != nil {
		return err
	}
	if err := decode(answer, rsp); err != nil {
		return err
	}
	var errs []error
	for _, d := range rsp.Diagnostics {
		if d.Severity == "ERROR" {
			errs = append(errs, errors.New(strings.TrimSpace(d.Summary+" "+d.Detail)))
		}
	}
	return errors.Join(errs...)
}

func (p *Provider) invoke(ctx context.Context, method string, req request) (proto.Message, error) {
	found, err := protoregistry.GlobalFiles.FindDescriptorByName(protoreflect.FullName(service + "." + method))
	if err != nil {
		return nil, fmt.Errorf("cannot find the call %s: %w", method, err)
	}
	call := found.(protoreflect.MethodDescriptor)
	in, inErr := protoregistry.GlobalTypes.FindMessageByName(call.Input().FullName())
	out, outErr := protoregistry.GlobalTypes.FindMessageByName(call.Output().FullName())
	text, textErr := json.Marshal(req)
	if err := errors.Join(inErr, outErr, textErr); err != nil {
		return nil, fmt.Errorf("cannot prepare the call %s: %w", method, err)
	}
	question, answer := in.New().Interface(), out.New().Interface()
	if err := protojson.Unmarshal(text, question); err != nil {
		return nil, fmt.Errorf("cannot prepare the call %s: %w", method, err)
	}
	if err := p.conn.Invoke(ctx, "/"+service+"/"+method, question, answer); err != nil {
		return nil, fmt.Errorf("cannot call %s: %w", method, err)
	}
	return answer, nil
}

func decode(message proto.Message, into any) error {
	text, err := protojson.Marshal(message)
	if err == nil {
		err = json.Unmarshal(text, into)
	}
	if err != nil {
		return fmt.Errorf("cannot read the plugin's answer: %w", err)
	}
	return nil
}
