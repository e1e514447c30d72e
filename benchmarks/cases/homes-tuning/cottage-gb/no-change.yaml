---
category: no-change
tests:
- sentences:
  - Did I leave the immersion on?
  setup:
    switch.immersion_heater:
      state: 'on'
  expect_changes: {}
- sentences:
  - Carys is still out at choir, so the porch lantern stays on
  setup:
    light.porch_lantern:
      state: 'on'
  expect_changes: {}
- sentences:
  - Mam always used to say shut the parlour curtains before the neighbours see in
  setup:
    cover.parlour_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes: {}
- sentences:
  - I was going to ask you to set Mostyn going, but I've swept up myself now
  setup:
    vacuum.mostyn:
      state: docked
  expect_changes: {}
- sentences:
  - If we turned the stopcock off, would the sheep still get water?
  setup:
    valve.stopcock:
      state: open
      attributes:
        current_position: 100
    valve.sheep_trough_tap:
      state: open
      attributes:
        current_position: 100
  expect_changes: {}
- sentences:
  - That electric blanket was lovely last night, best thing we ever bought
  setup:
    switch.electric_blanket:
      state: 'off'
  expect_changes: {}
- sentences:
  - What temperature is it in the polytunnel?
  setup:
    valve.polytunnel_irrigation:
      state: closed
      attributes:
        current_position: 0
  expect_changes: {}
- sentences:
  - Do not unlock the front door
  setup:
    lock.front_door:
      state: locked
  expect_changes: {}
- sentences:
  - What is the cottage thermostat set to?
  setup:
    climate.cottage_thermostat:
      state: heat
      attributes:
        temperature: 19
  expect_changes: {}
