# Prometheus rules for provider-netclaim's metrics. Each takes the maximum, so that two replicas raise one alert.
groups:
- name: netclaim
  rules:
  - alert: NetclaimNetworkBroken
    expr: |
      max by (kind, network) (
        netclaim_network_findings{breaks_traffic="true"} > 0
        or netclaim_network_condition{type="Verified", reason="VPCNotFound"}
      )
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: "{{ $labels.network }} does not work"
      description: Its condition Verified says what is wrong in AWS, and how to fix it.

  # This also covers a network that has never worked, and one that netclaim only reads.
  - alert: NetclaimNetworkNotReady
    expr: max by (kind, network) (netclaim_network_ready == 0 unless netclaim_network_deleting == 1)
    for: 30m
    labels: {severity: warning}
    annotations:
      summary: "{{ $labels.network }} is not Ready"
      description: Its conditions Provisioned and Verified say why.

  - alert: NetclaimEditRefused
    expr: max by (kind, network, reason) (netclaim_network_condition{type="Valid", status="False"})
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: "The spec of {{ $labels.network }} is refused"
      description: Its condition Valid says why. A network that was built keeps running its last valid spec.

  - alert: NetclaimDeletionStuck
    expr: |
      max by (kind, network) (
        netclaim_network_deleting == 1
        or netclaim_network_condition{type="Provisioned", reason=~"Deleting|DeletionBlocked|RemovalStuck"}
      )
    for: 30m
    labels: {severity: warning}
    annotations:
      summary: "{{ $labels.network }}, or a part of it, cannot be deleted"
      description: The conditions and events of its composite say what is in the way.

  - alert: NetclaimSubnetNearlyFull
    expr: |
      max by (kind, network, subnet, tier, zone) (
        netclaim_subnet_free_addresses / netclaim_subnet_addresses and netclaim_subnet_low_on_addresses == 1
      )
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: "{{ $labels.tier }} in {{ $labels.zone }} of {{ $labels.network }} has {{ $value | humanizePercentage }} of its addresses free"
      description: Its condition Verified gives the edit that adds room.

  - alert: NetclaimPoolNearlyFull
    expr: max by (pool) (netclaim_pool_free_addresses / netclaim_pool_addresses) < 0.1
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: "The pool {{ $labels.pool }} has {{ $value | humanizePercentage }} of its addresses free"
      description: Add a range to the AddressPool, or delete its orphaned allocations.

  - alert: NetclaimSurveyStale
    expr: max by (kind, network) (netclaim_network_survey_age_seconds) > 900
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: "AWS has not been read for {{ $labels.network }} in {{ $value | humanizeDuration }}"
      description: A break would go unnoticed. Its condition Verified says why surveys fail.

  - alert: NetclaimMetricsMissing
    expr: absent(netclaim_metrics_complete == 1)
    for: 10m
    labels: {severity: warning}
    annotations:
      summary: provider-netclaim is down, is not scraped, or cannot list networks
      description: The other alerts cannot fire. Check its pod, its log, and that install/provider-role.yaml is applied.
