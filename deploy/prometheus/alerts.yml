# Alert rules for a scrape job named popejoan. To test them: promtool test rules alerts.test.yml

groups:
  - name: popejoan
    rules:
      - alert: PopejoanProcessDown
        expr: up{job="popejoan"} == 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: PopejoanCommitsFailing
        # A few conflicts are normal while tables move between processes.
        expr: sum by (cause) (rate(popejoan_commit_failures_total{cause!="conflict"}[2m])) > 0
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: "Cards are not being stored ({{ $labels.cause }}). Look at the database."

      - alert: PopejoanUnavailable
        expr: sum by (code) (rate(popejoan_refusals_total{code=~"unavailable|server_fault"}[2m])) > 0
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: "Requests are getting 503 ({{ $labels.code }}). The servers' logs give the cause."

      - alert: PopejoanCardsSlow
        expr: |
          histogram_quantile(0.99,
            sum by (instance, le) (rate(popejoan_command_seconds_bucket[5m]))) > 0.5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "One card in a hundred takes over half a second on {{ $labels.instance }}."

      - alert: PopejoanComputersWaiting
        expr: max(popejoan_oldest_computer_turn_seconds) > 15
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Computers are not playing. Look at the workers and the broker.

      - alert: PopejoanFeedBehind
        expr: max by (follower) (popejoan_feed_lag_seconds) > 60
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "The feed's follower {{ $labels.follower }} is over a minute behind."
