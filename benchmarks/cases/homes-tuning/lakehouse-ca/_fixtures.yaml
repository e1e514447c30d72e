---
areas:
- name: Great Room
  id: great_room
  floor: Main Floor
- name: Kitchen
  id: kitchen
  floor: Main Floor
- name: Mudroom
  id: mudroom
  floor: Main Floor
- name: Primary Bedroom
  id: primary_bedroom
  floor: Upper Floor
- name: Guest Room
  id: guest_room
  floor: Upper Floor
- name: Nursery
  id: nursery
  floor: Upper Floor
- name: Rec Room
  id: rec_room
  floor: Basement
- name: Cellar
  id: cellar
  floor: Basement
- name: Garage
  id: garage
- name: Yard
  id: yard
devices:
- name: Antler Chandelier
  id: antler_chandelier
  area: great_room
  info:
    manufacturer: Generic
    model: light
- name: Reading Lamp
  id: reading_lamp
  area: great_room
  info:
    manufacturer: Generic
    model: light
- name: Lake Drapes
  id: lake_drapes
  area: great_room
  info:
    manufacturer: Generic
    model: cover
- name: Great Room Speaker
  id: great_room_speaker
  area: great_room
  info:
    manufacturer: Generic
    model: media_player
- name: Great Room Fan
  id: great_room_fan
  area: great_room
  info:
    manufacturer: Generic
    model: fan
- name: Main Floor Thermostat
  id: main_floor_thermostat
  area: great_room
  info:
    manufacturer: Generic
    model: climate
- name: Kitchen Pot Lights
  id: kitchen_pot_lights
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Cabinet LEDs
  id: cabinet_leds
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Slow Cooker
  id: slow_cooker
  area: kitchen
  info:
    manufacturer: Generic
    model: switch
- name: Range Hood Fan
  id: range_hood_fan
  area: kitchen
  info:
    manufacturer: Generic
    model: fan
- name: Mudroom Light
  id: mudroom_light
  area: mudroom
  info:
    manufacturer: Generic
    model: light
- name: Side Door
  id: side_door
  area: mudroom
  info:
    manufacturer: Generic
    model: lock
- name: Boot Dryer
  id: boot_dryer
  area: mudroom
  info:
    manufacturer: Generic
    model: switch
- name: Gaston
  id: gaston
  area: mudroom
  info:
    manufacturer: Generic
    model: vacuum
- name: Lampe de Chevet
  id: lampe_de_chevet
  area: primary_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Primary Overhead Light
  id: primary_overhead_light
  area: primary_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Primary Shade
  id: primary_shade
  area: primary_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Bedroom TV
  id: bedroom_tv
  area: primary_bedroom
  info:
    manufacturer: Generic
    model: media_player
- name: Guest Reading Lamp
  id: guest_reading_lamp
  area: guest_room
  info:
    manufacturer: Generic
    model: light
- name: Guest Shade
  id: guest_shade
  area: guest_room
  info:
    manufacturer: Generic
    model: cover
- name: Guest Baseboard Heater
  id: guest_baseboard_heater
  area: guest_room
  info:
    manufacturer: Generic
    model: climate
- name: Veilleuse
  id: veilleuse
  area: nursery
  info:
    manufacturer: Generic
    model: light
- name: Nursery Shade
  id: nursery_shade
  area: nursery
  info:
    manufacturer: Generic
    model: cover
- name: Nursery Speaker
  id: nursery_speaker
  area: nursery
  info:
    manufacturer: Generic
    model: media_player
- name: Nursery Temperature
  id: nursery_temperature
  area: nursery
  info:
    manufacturer: Generic
    model: sensor
- name: Pool Table Light
  id: pool_table_light
  area: rec_room
  info:
    manufacturer: Generic
    model: light
- name: Bar Strip
  id: bar_strip
  area: rec_room
  info:
    manufacturer: Generic
    model: light
- name: Rec Room TV
  id: rec_room_tv
  area: rec_room
  info:
    manufacturer: Generic
    model: media_player
- name: Cellar Light
  id: cellar_light
  area: cellar
  info:
    manufacturer: Generic
    model: light
- name: Cellar Humidity
  id: cellar_humidity
  area: cellar
  info:
    manufacturer: Generic
    model: sensor
- name: Outdoor Water Supply
  id: outdoor_water_supply
  area: cellar
  info:
    manufacturer: Generic
    model: valve
- name: Left Garage Door
  id: left_garage_door
  area: garage
  info:
    manufacturer: Generic
    model: cover
- name: Right Garage Door
  id: right_garage_door
  area: garage
  info:
    manufacturer: Generic
    model: cover
- name: Block Heater
  id: block_heater
  area: garage
  info:
    manufacturer: Generic
    model: switch
- name: Path Lights
  id: path_lights
  area: yard
  info:
    manufacturer: Generic
    model: light
- name: Rink Hose
  id: rink_hose
  area: yard
  info:
    manufacturer: Generic
    model: valve
- name: Boathouse Door
  id: boathouse_door
  area: yard
  info:
    manufacturer: Generic
    model: lock
- name: Shopping List
  id: shopping_list
  info:
    manufacturer: Generic
    model: todo
- name: Packing List
  id: packing_list
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Antler Chandelier
  id: light.antler_chandelier
  area: great_room
  device: antler_chandelier
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Reading Lamp
  id: light.reading_lamp
  area: great_room
  device: reading_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Lake Drapes
  id: cover.lake_drapes
  area: great_room
  device: lake_drapes
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Great Room Speaker
  id: media_player.great_room_speaker
  area: great_room
  device: great_room_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Great Room Fan
  id: fan.great_room_fan
  area: great_room
  device: great_room_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Main Floor Thermostat
  id: climate.main_floor_thermostat
  area: great_room
  device: main_floor_thermostat
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Kitchen Pot Lights
  id: light.kitchen_pot_lights
  area: kitchen
  device: kitchen_pot_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Cabinet LEDs
  id: light.cabinet_leds
  area: kitchen
  device: cabinet_leds
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Slow Cooker
  id: switch.slow_cooker
  area: kitchen
  device: slow_cooker
  state: 'off'
- name: Range Hood Fan
  id: fan.range_hood_fan
  area: kitchen
  device: range_hood_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Mudroom Light
  id: light.mudroom_light
  area: mudroom
  device: mudroom_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Side Door
  id: lock.side_door
  area: mudroom
  device: side_door
  state: locked
- name: Boot Dryer
  id: switch.boot_dryer
  area: mudroom
  device: boot_dryer
  state: 'off'
- name: Gaston
  id: vacuum.gaston
  area: mudroom
  device: gaston
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Lampe de Chevet
  id: light.lampe_de_chevet
  area: primary_bedroom
  device: lampe_de_chevet
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Primary Overhead Light
  id: light.primary_overhead_light
  area: primary_bedroom
  device: primary_overhead_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Primary Shade
  id: cover.primary_shade
  area: primary_bedroom
  device: primary_shade
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Bedroom TV
  id: media_player.bedroom_tv
  area: primary_bedroom
  device: bedroom_tv
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.TV
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Guest Reading Lamp
  id: light.guest_reading_lamp
  area: guest_room
  device: guest_reading_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Guest Shade
  id: cover.guest_shade
  area: guest_room
  device: guest_shade
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Guest Baseboard Heater
  id: climate.guest_baseboard_heater
  area: guest_room
  device: guest_baseboard_heater
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Veilleuse
  id: light.veilleuse
  area: nursery
  device: veilleuse
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Nursery Shade
  id: cover.nursery_shade
  area: nursery
  device: nursery_shade
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Nursery Speaker
  id: media_player.nursery_speaker
  area: nursery
  device: nursery_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Nursery Temperature
  id: sensor.nursery_temperature
  area: nursery
  device: nursery_temperature
  state: '19'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Pool Table Light
  id: light.pool_table_light
  area: rec_room
  device: pool_table_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Bar Strip
  id: light.bar_strip
  area: rec_room
  device: bar_strip
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Rec Room TV
  id: media_player.rec_room_tv
  area: rec_room
  device: rec_room_tv
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.TV
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Cellar Light
  id: light.cellar_light
  area: cellar
  device: cellar_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Cellar Humidity
  id: sensor.cellar_humidity
  area: cellar
  device: cellar_humidity
  state: '61'
  attributes:
    device_class: sensor.SensorDeviceClass.HUMIDITY
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: '%'
- name: Outdoor Water Supply
  id: valve.outdoor_water_supply
  area: cellar
  device: outdoor_water_supply
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Left Garage Door
  id: cover.left_garage_door
  area: garage
  device: left_garage_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Right Garage Door
  id: cover.right_garage_door
  area: garage
  device: right_garage_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Block Heater
  id: switch.block_heater
  area: garage
  device: block_heater
  state: 'off'
- name: Path Lights
  id: light.path_lights
  area: yard
  device: path_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Rink Hose
  id: valve.rink_hose
  area: yard
  device: rink_hose
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Boathouse Door
  id: lock.boathouse_door
  area: yard
  device: boathouse_door
  state: locked
- name: Shopping List
  id: todo.shopping_list
  device: shopping_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Packing List
  id: todo.packing_list
  device: packing_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
