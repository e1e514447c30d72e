---
category: light
tests:
- sentences:
  - The kids are heading out to skate and it's too dark to see the puck
  setup:
    light.rink_lights:
      state: 'off'
    light.front_stoop_light:
      state: 'on'
  expect_changes:
    light.rink_lights:
      state: 'on'
  ignore_changes:
    light.rink_lights:
    - color_mode
    - brightness
- sentences:
  - Annika's still reading, so leave hers, but the other lights on the upper level can go off
  setup:
    light.moon_lamp:
      state: 'on'
      attributes:
        brightness: 200
    light.nightstand_lamp:
      state: 'on'
      attributes:
        brightness: 200
    light.mirror_light:
      state: 'on'
      attributes:
        brightness: 200
    light.davenport_lamp:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.nightstand_lamp:
      state: 'off'
    light.mirror_light:
      state: 'off'
  ignore_changes:
    light.nightstand_lamp:
    - color_mode
    - brightness
    light.mirror_light:
    - color_mode
    - brightness
- sentences:
  - The lamp by the couch is giving me a headache, take it down to 20 percent
  setup:
    light.davenport_lamp:
      state: 'on'
      attributes:
        brightness: 200
    light.nightstand_lamp:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.davenport_lamp:
      state: 'on'
      attributes:
        brightness: 51
  ignore_changes:
    light.davenport_lamp:
    - color_mode
- sentences:
  - It's Valentine's Day, so the strip at the bar ought to be red
  setup:
    light.wet_bar_strip:
      state: 'on'
      attributes:
        brightness: 200
        rgb_color:
        - 255
        - 255
        - 255
    light.moon_lamp:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.wet_bar_strip:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 0
        - 0
  ignore_changes:
    light.wet_bar_strip:
    - color_mode
    - brightness
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
- sentences:
  - We're done shooting pool, no need for the light over the table anymore
  setup:
    light.pool_table_light:
      state: 'on'
      attributes:
        brightness: 200
    light.wet_bar_strip:
      state: 'on'
      attributes:
        brightness: 200
    light.peninsula_pendants:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.pool_table_light:
      state: 'off'
  ignore_changes:
    light.pool_table_light:
    - color_mode
    - brightness
- sentences:
  - I'm trying to get a sliver out, give me the bathroom light as bright as it goes
  setup:
    light.mirror_light:
      state: 'on'
      attributes:
        brightness: 77
  expect_changes:
    light.mirror_light:
      state: 'on'
      attributes:
        brightness: 255
  ignore_changes:
    light.mirror_light:
    - color_mode
- sentences:
  - Set the foyer chandelier to 80 percent
  setup:
    light.foyer_chandelier:
      state: 'on'
      attributes:
        brightness: 77
  expect_changes:
    light.foyer_chandelier:
      state: 'on'
      attributes:
        brightness: 204
  ignore_changes:
    light.foyer_chandelier:
    - color_mode
- sentences:
  - Switch off the lights in this room
  context_device: counter_radio
  setup:
    light.peninsula_pendants:
      state: 'on'
      attributes:
        brightness: 200
    light.stove_light:
      state: 'on'
    light.foyer_chandelier:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.peninsula_pendants:
      state: 'off'
    light.stove_light:
      state: 'off'
  ignore_changes:
    light.peninsula_pendants:
    - color_mode
    - brightness
    light.stove_light:
    - color_mode
    - brightness
