---
category: switch
tests:
- sentences:
  - Turn the main geyser off
  setup:
    switch.main_geyser:
      state: 'on'
    switch.cottage_geyser:
      state: 'on'
  expect_changes:
    switch.main_geyser:
      state: 'off'
- sentences:
  - Our guests will want a shower, so please switch on the water heater in the cottage
  setup:
    switch.cottage_geyser:
      state: 'off'
    switch.main_geyser:
      state: 'off'
  expect_changes:
    switch.cottage_geyser:
      state: 'on'
- sentences:
  - The bed's toasty now, that's enough of the heated blanket
  setup:
    switch.electric_blanket:
      state: 'on'
  expect_changes:
    switch.electric_blanket:
      state: 'off'
