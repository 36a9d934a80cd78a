package awsproxy

import (
	"encoding/xml"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// backend is the client of moto.
type backend struct {
	url    string
	client *http.Client
}

var formHeader = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}

// An outcome is the head of moto's answer.
type outcome struct {
	status      int
	contentType string
}

// post takes no context: a caller that hangs up must not leave a write half done, as it cannot in AWS.
func (b *backend) post(account, region, service string, header http.Header, body io.Reader) (outcome, []byte, error) {
	req, err := http.NewRequest(http.MethodPost, b.url, body)
	if err != nil {
		return outcome{}, nil, fmt.Errorf("cannot build a request to moto: %w", err)
	}
	for _, name := range []string{"Content-Type", "X-Amz-Target"} {
		req.Header[name] = header[name]
	}
	req.Header.Set("X-Moto-Account-Id", account)
	// moto reads the region and the service here, and checks no signature.
	req.Header.Set("Authorization", "AWS4-HMAC-SHA256 Credential=proxy/20260101/"+region+"/"+service+"/aws4_request, SignedHeaders=host, Signature=0")

	rsp, err := b.client.Do(req)
	if err != nil {
		return outcome{}, nil, fmt.Errorf("cannot reach moto: %w", err)
	}
	defer rsp.Body.Close()
	answer, err := io.ReadAll(rsp.Body)
	if err != nil {
		return outcome{}, nil, fmt.Errorf("cannot read moto's answer: %w", err)
	}
	return outcome{rsp.StatusCode, rsp.Header.Get("Content-Type")}, answer, nil
}

// send makes a call of EC2.
func (b *backend) send(account, region string, q request) (*node, error) {
	rsp, body, err := b.post(account, region, "ec2", formHeader, strings.NewReader(q.Encode()))
	if err != nil {
		return nil, err
	}
	doc := &node{}
	if err := xml.Unmarshal(body, doc); err != nil || rsp.status >= http.StatusInternalServerError {
		return nil, fmt.Errorf("moto cannot do %s (status %d): see its log", q.action(), rsp.status)
	}
	if rsp.status != http.StatusOK {
		cause := doc.find("Errors", "Error")
		return nil, Error{rsp.status, cause.text("Code"), cause.text("Message")}
	}
	return doc, nil
}
