// Package awsproxy is an EC2 API for tests: moto, behind a proxy that is as strict as AWS where moto
// is lax, can be made slow or faulty, and logs every write.
//
// Each test opens an Account of its own, so tests that share a Server do not see each other.
package awsproxy

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

const firstAccountID = 100000000001

// A Server is moto and the proxy before it.
type Server struct {
	// URL is the endpoint to give to AWS clients.
	URL string

	moto    *process.Process
	backend *backend
	http    *http.Server

	mu       sync.Mutex
	accounts map[string]*Account
}

// Start starts moto, with its log in logDir, and the proxy.
func Start(ctx context.Context, logDir string) (*Server, error) {
	path, err := tools.Path(ctx, tools.Moto)
	if err != nil {
		return nil, err
	}
	var port process.Port
	if err := process.Reserve(&port); err != nil {
		return nil, err
	}
	s := &Server{
		accounts: map[string]*Account{},
		backend:  &backend{url: "http://" + port.Address(), client: &http.Client{Timeout: 2 * time.Minute}},
		moto: &process.Process{
			Path: path,
			Args: []string{"--host", "127.0.0.1", "--port", port.String()},
			// Loading the images is most of what a new account would cost.
			Env: []string{"MOTO_EC2_LOAD_DEFAULT_AMIS=false", "MOTO_DISABLE_GLOBAL_CORS=true"},
			Log: filepath.Join(logDir, "moto.log"),
		},
	}
	// moto loads EC2 on the first call, which takes seconds that no test should be charged for.
	s.moto.Ready = func(context.Context) error {
		_, err := s.backend.send("123456789012", "eu-west-1", call("DescribeVpcs"))
		return err
	}
	if err := s.moto.Start(ctx); err != nil {
		s.moto.Kill()
		return nil, err
	}

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		s.moto.Kill()
		return nil, fmt.Errorf("cannot listen for AWS calls: %w", err)
	}
	s.URL = "http://" + listener.Addr().String()
	s.http = &http.Server{Handler: http.HandlerFunc(s.serve), ReadHeaderTimeout: time.Minute}
	go s.http.Serve(listener) //nolint:errcheck // It returns only after Close.
	return s, nil
}

// Close stops the proxy and moto.
func (s *Server) Close() error {
	defer s.moto.Kill()
	return s.http.Close()
}

// PID is that of moto.
func (s *Server) PID() int { return s.moto.PID() }

// NewAccount opens an AWS account. Like a real one, it has a default VPC in each region.
func (s *Server) NewAccount() *Account {
	s.mu.Lock()
	defer s.mu.Unlock()
	a := newAccount(s, fmt.Sprint(firstAccountID+len(s.accounts)))
	s.accounts[a.ID] = a
	return a
}

func (s *Server) serve(w http.ResponseWriter, req *http.Request) {
	if err := s.answer(w, req); err != nil {
		refusal := asError(err)
		send(w, refusal.Status, refusal.document())
	}
}

func send(w http.ResponseWriter, status int, rsp *node) {
	w.Header().Set("Content-Type", "text/xml;charset=UTF-8")
	w.WriteHeader(status)
	_, _ = w.Write(rsp.encode()) // It fails only when the caller has gone.
}

func (s *Server) answer(w http.ResponseWriter, req *http.Request) error {
	from, err := readSignature(req.Header.Get("Authorization"))
	if err != nil {
		return Error{http.StatusUnauthorized, "AuthFailure", err.Error()}
	}
	s.mu.Lock()
	account := s.accounts[from.account]
	s.mu.Unlock()
	if account == nil {
		return Error{http.StatusUnauthorized, "AuthFailure", "AWS was not able to validate the provided access credentials"}
	}
	if slices.Contains(relayed, from.service) {
		return account.relay(w, req, from)
	}
	if err := req.ParseForm(); err != nil {
		return refuse("MalformedQueryString", "%v", err)
	}
	var rsp *node
	if from.service == "sts" {
		rsp, err = account.identify(from.caller, request{req.Form})
	} else {
		rsp, err = account.handle(from.caller, from.region, request{req.Form})
	}
	if err == nil {
		send(w, http.StatusOK, rsp)
	}
	return err
}

// A signature says who makes a call, and of which service.
type signature struct {
	account, region, service string
	caller                   Caller
}

// readSignature reads "AWS4-HMAC-SHA256 Credential=KEY/DATE/REGION/SERVICE/aws4_request, ...".
func readSignature(authorization string) (signature, error) {
	_, scope, _ := strings.Cut(authorization, "Credential=")
	parts := strings.SplitN(scope, "/", 5)
	if len(parts) < 5 || parts[3] != "ec2" && parts[3] != "sts" && !slices.Contains(relayed, parts[3]) {
		return signature{}, errors.New("the request is not signed for a service that is served")
	}
	account, caller, _ := strings.Cut(parts[0], "-")
	return signature{account: account, caller: Caller(caller), region: parts[2], service: parts[3]}, nil
}
