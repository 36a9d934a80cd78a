package awsproxy

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"
)

// relayed are the services beside EC2 that a network uses. Their calls are logged, and moto answers them as it will.
var relayed = []string{"iam", "logs", "rds", elastiCache}

const (
	elastiCache = "elasticache"
	modifyGroup = "Action=ModifyDBSubnetGroup"
)

// moto cannot change or delete a cache subnet group, so a DB subnet group stands in.
var (
	toRDS   = strings.NewReplacer("CacheSubnetGroup", "DBSubnetGroup", "Version=2015-02-02", "Version=2014-10-31")
	fromRDS = strings.NewReplacer("DBSubnetGroupArn", "ARN", "DBSubnetGroup", "CacheSubnetGroup")
)

var errorCode = regexp.MustCompile(`(?:<Code>|"__type": *")([^<"]+)`)

// relay passes a call on to moto, and its answer back.
func (a *Account) relay(w http.ResponseWriter, req *http.Request, from signature) error {
	body, err := io.ReadAll(req.Body)
	if err != nil {
		return fmt.Errorf("cannot read the call: %w", err)
	}
	// CloudWatch Logs speaks JSON, and names the action in a header.
	q := request{url.Values{}}
	if _, action, isJSON := strings.Cut(req.Header.Get("X-Amz-Target"), "."); isJSON {
		q.Values = url.Values{"Action": {action}, "Body": {string(body)}}
	} else if q.Values, err = url.ParseQuery(string(body)); err != nil {
		return refuse("MalformedQueryString", "%v", err)
	}
	service := from.service
	if service == elastiCache {
		service, body = "rds", []byte(toRDS.Replace(string(body)))
	}

	a.mu.Lock()
	defer a.mu.Unlock()
	rsp, answer, err := a.server.backend.post(a.ID, from.region, service, req.Header, bytes.NewReader(body))
	if err == nil && rsp.status == http.StatusOK && bytes.Contains(body, []byte(modifyGroup)) {
		// moto forgets a group as it changes it. This brings it back, without its tags.
		again := strings.Replace(string(body), modifyGroup, "Action=CreateDBSubnetGroup", 1)
		_, _, err = a.server.backend.post(a.ID, from.region, service, req.Header, strings.NewReader(again))
	}
	if err != nil {
		return err
	}
	if from.service == elastiCache {
		answer = []byte(fromRDS.Replace(string(answer)))
	}
	if q.isRead() {
		a.reads[from.caller]++
	} else {
		write := Write{Time: time.Now(), Caller: from.caller, Region: from.region, Action: q.action(), Params: q.without("Action", "Version").Values}
		if rsp.status != http.StatusOK {
			write.Error = cmp.Or(string(submatch(errorCode, answer)), http.StatusText(rsp.status))
		}
		a.writes = append(a.writes, write)
	}
	w.Header().Set("Content-Type", rsp.contentType)
	w.WriteHeader(rsp.status)
	_, _ = w.Write(answer) // It fails only when the caller has gone.
	return nil
}

func submatch(pattern *regexp.Regexp, text []byte) []byte {
	if match := pattern.FindSubmatch(text); match != nil {
		return match[1]
	}
	return nil
}
