---
category: switch
tests:
- sentences:
  - The soldering iron shouldn't be on, sort that out
  setup:
    switch.soldering_iron:
      state: 'on'
  expect_changes:
    switch.soldering_iron:
      state: 'off'
- sentences:
  - Let's have the water feature in the garden running
  setup:
    switch.fountain:
      state: 'off'
  expect_changes:
    switch.fountain:
      state: 'on'
- sentences:
  - Power up the socket for my monitor
  setup:
    switch.monitor_socket:
      state: 'off'
  expect_changes:
    switch.monitor_socket:
      state: 'on'
