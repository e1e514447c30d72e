---
category: no-change
tests:
- sentences:
  - I've got a funny feeling I left the leccy blanket on, did I?
  setup:
    switch.electric_blanket:
      state: 'on'
  expect_changes: {}
- sentences:
  - Leave the roller door up, Hemi's still backing the trailer in
  setup:
    cover.roller_door:
      state: open
  expect_changes: {}
- sentences:
  - I was going to get you to water the veges, but it's hosing down so don't bother
  setup:
    valve.vege_patch_tap:
      state: closed
      attributes:
        current_position: 0
  expect_changes: {}
- sentences:
  - Nana always used to say close the curtains before dark, bless her
  setup:
    cover.bay_window_curtains:
      state: open
      attributes:
        current_position: 100
    cover.main_bedroom_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes: {}
- sentences:
  - Those festoon lights looked choice at the barbie last Saturday
  setup:
    light.festoon_lights:
      state: 'off'
  expect_changes: {}
- sentences:
  - Hold off on the vacuuming, there's Lego all over the carpet
  setup:
    vacuum.dusty:
      state: docked
  expect_changes: {}
- sentences:
  - What's the heat pump set to?
  setup:
    climate.heat_pump:
      state: heat
      attributes:
        temperature: 21
  expect_changes: {}
- sentences:
  - Do not unlock the back door
  setup:
    lock.back_door:
      state: locked
  expect_changes: {}
- sentences:
  - Is the laundry window shut?
  expect_changes: {}
