rule_files: [alerts.yml]

tests:
  - name: a healthy cluster, through a restart
    interval: 1m
    input_series:
      - { series: 'up{job="popejoan", instance="a"}', values: 1x5 0 1x20 }
      - { series: 'popejoan_commit_failures_total{cause="conflict"}', values: 0+3x26 }
      - { series: 'popejoan_commit_failures_total{cause="unavailable"}', values: 0x5 4x20 }
      - { series: 'popejoan_refusals_total{code="bad_name"}', values: 0+9x26 }
      - { series: 'popejoan_command_seconds_bucket{instance="a", le="0.1"}', values: 0+100x26 }
      - { series: 'popejoan_command_seconds_bucket{instance="a", le="+Inf"}', values: 0+100x26 }
      - { series: popejoan_oldest_computer_turn_seconds, values: 1x5 20 1x20 }
      - { series: 'popejoan_feed_lag_seconds{follower="exchange"}', values: 0x5 70 0x20 }
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertstate="firing"}[1h])
        eval_time: 26m
        exp_samples: []

  - name: everything failing
    interval: 1m
    input_series:
      - { series: 'up{job="popejoan", instance="a"}', values: 0x20 }
      - { series: 'popejoan_commit_failures_total{cause="locked"}', values: 0+3x20 }
      - { series: 'popejoan_refusals_total{code="unavailable"}', values: 0+9x20 }
      - { series: 'popejoan_command_seconds_bucket{instance="b", le="0.5"}', values: 0+90x20 }
      - { series: 'popejoan_command_seconds_bucket{instance="b", le="1.0"}', values: 0+100x20 }
      - { series: 'popejoan_command_seconds_bucket{instance="b", le="+Inf"}', values: 0+100x20 }
      - { series: popejoan_oldest_computer_turn_seconds, values: 0+60x20 }
      - { series: 'popejoan_feed_lag_seconds{follower="exchange", instance="b"}', values: 0+60x20 }
      - { series: 'popejoan_feed_lag_seconds{follower="exchange", instance="c"}', values: 0x20 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="PopejoanProcessDown"}', value: 1 }
          - { labels: '{alertname="PopejoanCommitsFailing"}', value: 1 }
          - { labels: '{alertname="PopejoanUnavailable"}', value: 1 }
          - { labels: '{alertname="PopejoanCardsSlow"}', value: 1 }
          - { labels: '{alertname="PopejoanComputersWaiting"}', value: 1 }
          - { labels: '{alertname="PopejoanFeedBehind"}', value: 1 }
