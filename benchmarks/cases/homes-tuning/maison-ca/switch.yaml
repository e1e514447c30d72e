---
category: switch
tests:
- sentences:
  - The stew's done, turn the crock pot off
  setup:
    switch.slow_cooker:
      state: 'on'
  expect_changes:
    switch.slow_cooker:
      state: 'off'
- sentences:
  - It's going to be minus thirty, get the block heater on
  setup:
    switch.block_heater:
      state: 'off'
  expect_changes:
    switch.block_heater:
      state: 'on'
