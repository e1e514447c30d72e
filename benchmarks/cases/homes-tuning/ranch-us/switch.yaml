---
category: switch
tests:
- sentences:
  - I need my cup of joe, get the pot brewing
  setup:
    switch.coffee_maker:
      state: 'off'
  expect_changes:
    switch.coffee_maker:
      state: 'on'
- sentences:
  - The truck tires are all aired up, so the compressor can quit now
  setup:
    switch.air_compressor:
      state: 'on'
    light.workbench_light:
      state: 'on'
  expect_changes:
    switch.air_compressor:
      state: 'off'
- sentences:
  - Turn on the misters
  setup:
    switch.misters:
      state: 'off'
  expect_changes:
    switch.misters:
      state: 'on'
