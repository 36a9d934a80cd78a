package upjetstandin

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// FieldManager is the name under which it writes.
const FieldManager = "upjet-stand-in"

const (
	workers    = 4
	firstRetry = 50 * time.Millisecond
	lastRetry  = 2 * time.Second
)

// A controller watches every kind, and hands each object that is due to a back end.
type controller struct {
	client client.Client
	queue  workqueue.TypedRateLimitingInterface[request]
	// rare are the kinds that it serves beside the common ones.
	rare map[serviceKind]kind
	// reconcile returns when to look again, or zero for never.
	reconcile func(context.Context, request) (time.Duration, error)
}

type request struct {
	kind schema.GroupVersionKind
	name client.ObjectKey
}

// start runs the controller until the context ends.
func (c *controller) start(ctx context.Context, config *rest.Config) error {
	objects, err := cache.New(config, cache.Options{})
	if err != nil {
		return fmt.Errorf("cannot create the stand-in's cache: %w", err)
	}
	config = rest.CopyConfig(config)
	config.UserAgent = FieldManager
	c.queue = workqueue.NewTypedRateLimitingQueue(workqueue.NewTypedItemExponentialFailureRateLimiter[request](firstRetry, lastRetry))
	if c.client, err = client.New(config, client.Options{Cache: &client.CacheOptions{Reader: objects, Unstructured: true}}); err != nil {
		return fmt.Errorf("cannot create the stand-in's client: %w", err)
	}
	for _, suffix := range groupSuffixes {
		for name := range kinds {
			if err := c.watch(ctx, objects, schema.GroupKind{Group: "ec2" + suffix, Kind: name}); err != nil {
				return fmt.Errorf("cannot watch %s in ec2%s: %w", name, suffix, err)
			}
		}
		for k := range c.rare {
			if err := c.watch(ctx, objects, schema.GroupKind{Group: k.service + suffix, Kind: k.kind}); err != nil {
				return fmt.Errorf("cannot watch %s in %s%s: %w", k.kind, k.service, suffix, err)
			}
		}
	}
	go objects.Start(ctx) //nolint:errcheck // It fails only if it was started before.
	if !objects.WaitForCacheSync(ctx) {
		return errors.New("cannot fill the stand-in's cache")
	}
	context.AfterFunc(ctx, c.queue.ShutDown)
	for range workers {
		go c.work(ctx)
	}
	return nil
}

// watch passes over changes of status, as the provider does.
func (c *controller) watch(ctx context.Context, objects cache.Cache, kind schema.GroupKind) error {
	mapping, err := c.client.RESTMapper().RESTMapping(kind)
	if err != nil {
		return err
	}
	example := &unstructured.Unstructured{}
	example.SetGroupVersionKind(mapping.GroupVersionKind)
	informer, err := objects.GetInformer(ctx, example)
	if err != nil {
		return err
	}
	enqueue := func(o any) {
		c.queue.Add(request{mapping.GroupVersionKind, client.ObjectKeyFromObject(o.(client.Object))})
	}
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
		AddFunc: enqueue,
		UpdateFunc: func(before, after any) {
			was, is := before.(client.Object), after.(client.Object)
			if was.GetGeneration() != is.GetGeneration() || !maps.Equal(was.GetAnnotations(), is.GetAnnotations()) || !maps.Equal(was.GetLabels(), is.GetLabels()) {
				enqueue(is)
			}
		},
	})
	return err
}

func (c *controller) work(ctx context.Context) {
	for {
		req, closed := c.queue.Get()
		if closed {
			return
		}
		switch next, err := c.reconcile(ctx, req); {
		case client.IgnoreNotFound(err) != nil:
			c.queue.AddRateLimited(req)
		case next > 0:
			c.queue.AddAfter(req, next)
			fallthrough
		default:
			c.queue.Forget(req)
		}
		c.queue.Done(req)
	}
}
