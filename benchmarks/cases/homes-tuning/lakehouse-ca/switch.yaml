---
category: switch
tests:
- sentences:
  - The stew's done so the crockpot can go off
  setup:
    switch.slow_cooker:
      state: 'on'
    switch.boot_dryer:
      state: 'on'
  expect_changes:
    switch.slow_cooker:
      state: 'off'
- sentences:
  - It's minus thirty out, better power up the block heater
  setup:
    switch.block_heater:
      state: 'off'
  expect_changes:
    switch.block_heater:
      state: 'on'
