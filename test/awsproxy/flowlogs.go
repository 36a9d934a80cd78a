package awsproxy

import "cmp"

// createFlowLogs takes every destination to exist. moto would look for it in its own S3 or CloudWatch,
// and fails on a folder or an ARN there; a Firehose stream is the one kind that it does not look for.
func (r *region) createFlowLogs(q request) (*node, error) {
	kind := cmp.Or(q.Get("LogDestinationType"), "cloud-watch-logs")
	switch hasRole := q.Has("DeliverLogsPermissionArn"); {
	case kind == "cloud-watch-logs" && !hasRole:
		return nil, refuse("InvalidParameter", "DeliverLogsPermissionArn can't be empty if LogDestinationType is cloud-watch-logs.")
	case kind == "s3" && hasRole:
		return nil, refuse("InvalidParameter", "DeliverLogsPermissionArn is not applicable for s3 delivery")
	}
	if message := r.account.behaviour.FlowLogFailure; message != "" {
		failed := element("item", leaf("resourceId", q.Get("ResourceId.1")), element("error", leaf("code", "400"), leaf("message", message)))
		return element("CreateFlowLogsResponse", element("flowLogIdSet"), element("unsuccessful", failed)), nil
	}
	q = q.without("LogDestinationType")
	q.Set("LogDestinationType", "kinesis-data-firehose")
	rsp, err := r.moto(q)
	for _, id := range rsp.texts("flowLogIdSet") {
		r.flowLogTypes[id] = kind
	}
	return rsp, err
}

func (r *region) amendFlowLog(item *node) {
	item.set("logDestinationType", r.flowLogTypes[item.text("flowLogId")])
}

func (r *region) deleteFlowLogsOf(resource string) error {
	if len(r.flowLogTypes) == 0 {
		return nil
	}
	logs, err := r.moto(where("DescribeFlowLogs", "resource-id", resource))
	if err != nil {
		return err
	}
	for _, log := range logs.items("flowLogSet") {
		if err := r.tell(call("DeleteFlowLogs", "FlowLogId.1", log.text("flowLogId"))); err != nil {
			return err
		}
	}
	return nil
}
