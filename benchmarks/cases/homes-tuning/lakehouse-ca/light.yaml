---
category: light
tests:
- sentences:
  - We're about to shoot some pool and need the light over the table
  setup:
    light.pool_table_light:
      state: 'off'
  expect_changes:
    light.pool_table_light:
      state: 'on'
  ignore_changes:
    light.pool_table_light:
    - color_mode
    - brightness
- sentences:
  - Everyone's come up from the basement, no reason to have lights on down there
  setup:
    light.pool_table_light:
      state: 'on'
      attributes:
        brightness: 217
    light.bar_strip:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
    light.cellar_light:
      state: 'on'
    light.mudroom_light:
      state: 'on'
    light.kitchen_pot_lights:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.pool_table_light:
      state: 'off'
    light.bar_strip:
      state: 'off'
    light.cellar_light:
      state: 'off'
  ignore_changes:
    light.pool_table_light:
    - color_mode
    - brightness
    light.bar_strip:
    - color_mode
    - brightness
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    light.cellar_light:
    - color_mode
    - brightness
- sentences:
  - Take the chandelier to four fifths brightness
  setup:
    light.antler_chandelier:
      state: 'on'
      attributes:
        brightness: 51
  expect_changes:
    light.antler_chandelier:
      state: 'on'
      attributes:
        brightness: 204
  ignore_changes:
    light.antler_chandelier:
    - color_mode
- sentences:
  - Switch off the reading lamp
  context_device: guest_shade
  setup:
    light.guest_reading_lamp:
      state: 'on'
      attributes:
        brightness: 217
    light.primary_overhead_light:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.guest_reading_lamp:
      state: 'off'
  ignore_changes:
    light.guest_reading_lamp:
    - color_mode
    - brightness
- sentences:
  - Could the strip at the bar glow blue?
  setup:
    light.bar_strip:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
    light.cabinet_leds:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes:
    light.bar_strip:
      state: 'on'
      attributes:
        rgb_color:
        - 0
        - 0
        - 255
  ignore_changes:
    light.bar_strip:
    - color_mode
    - brightness
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
- sentences:
  - Leave the veilleuse on but put out the rest of the upper floor lights
  setup:
    light.lampe_de_chevet:
      state: 'on'
      attributes:
        brightness: 217
    light.primary_overhead_light:
      state: 'on'
      attributes:
        brightness: 217
    light.guest_reading_lamp:
      state: 'on'
      attributes:
        brightness: 217
    light.veilleuse:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
    light.antler_chandelier:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.lampe_de_chevet:
      state: 'off'
    light.primary_overhead_light:
      state: 'off'
    light.guest_reading_lamp:
      state: 'off'
  ignore_changes:
    light.lampe_de_chevet:
    - color_mode
    - brightness
    light.primary_overhead_light:
    - color_mode
    - brightness
    light.guest_reading_lamp:
    - color_mode
    - brightness
- sentences:
  - It's pitch black in here
  context_device: boot_dryer
  setup:
    light.mudroom_light:
      state: 'off'
  expect_changes:
    light.mudroom_light:
      state: 'on'
  ignore_changes:
    light.mudroom_light:
    - color_mode
    - brightness
- sentences:
  - My bedside lamp in the primary bedroom should be at 40%
  setup:
    light.lampe_de_chevet:
      state: 'on'
      attributes:
        brightness: 217
    light.primary_overhead_light:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.lampe_de_chevet:
      state: 'on'
      attributes:
        brightness: 102
  ignore_changes:
    light.lampe_de_chevet:
    - color_mode
- sentences:
  - Pot lights off, cabinet LEDs on
  setup:
    light.kitchen_pot_lights:
      state: 'on'
      attributes:
        brightness: 217
    light.cabinet_leds:
      state: 'off'
  expect_changes:
    light.kitchen_pot_lights:
      state: 'off'
    light.cabinet_leds:
      state: 'on'
  ignore_changes:
    light.kitchen_pot_lights:
    - color_mode
    - brightness
    light.cabinet_leds:
    - color_mode
    - brightness
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
