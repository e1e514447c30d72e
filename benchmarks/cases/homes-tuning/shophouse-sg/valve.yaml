---
category: valve
tests:
- sentences:
  - Open the orchid mister
  setup:
    valve.orchid_mister:
      state: closed
      attributes:
        current_position: 0
    valve.pond_top_up_valve:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.orchid_mister:
      state: open
  ignore_changes:
    valve.orchid_mister:
    - current_position
- sentences:
  - The pond's about to overflow, shut the tap that's filling it
  setup:
    valve.pond_top_up_valve:
      state: open
      attributes:
        current_position: 100
    valve.orchid_mister:
      state: open
      attributes:
        current_position: 100
    switch.koi_pond_pump:
      state: 'on'
  expect_changes:
    valve.pond_top_up_valve:
      state: closed
  ignore_changes:
    valve.pond_top_up_valve:
    - current_position
