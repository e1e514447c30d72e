---
category: no-change
tests:
- sentences:
  - I can't remember, did I leave the air compressor running?
  setup:
    switch.air_compressor:
      state: 'on'
  expect_changes: {}
- sentences:
  - The gecko needs the warmth, so whatever you do, keep the terrarium heater on
  setup:
    switch.terrarium_heater:
      state: 'on'
  expect_changes: {}
- sentences:
  - I was going to have you open the RV bay, but we're not leaving till Sunday, so forget it
  setup:
    cover.rv_bay_door:
      state: closed
  expect_changes: {}
- sentences:
  - My sister keeps her AC at 21 over in Tucson, can you believe that
  setup:
    climate.central_ac:
      state: cool
      attributes:
        temperature: 26
  expect_changes: {}
- sentences:
  - Before I walk all the way out there, is the guest house locked?
  setup:
    lock.casita_door:
      state: unlocked
  expect_changes: {}
- sentences:
  - Those string lights sure looked pretty at the cookout last weekend
  setup:
    light.string_lights:
      state: 'off'
  expect_changes: {}
- sentences:
  - What's the temperature in the workshop?
  expect_changes: {}
- sentences:
  - Do not start Tumbleweed
  setup:
    vacuum.tumbleweed:
      state: docked
  expect_changes: {}
- sentences:
  - Is the citrus drip line open or closed?
  setup:
    valve.citrus_drip_line:
      state: open
      attributes:
        current_position: 100
  expect_changes: {}
