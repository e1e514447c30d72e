---
areas:
- name: Kitchen
  id: kitchen
  floor: Ground Floor
- name: Living Room
  id: living_room
  floor: Ground Floor
- name: Entrance
  id: entrance
  floor: Ground Floor
- name: Laundry
  id: laundry
  floor: Ground Floor
- name: Master Bedroom
  id: master_bedroom
  floor: First Floor
- name: Inês's Room
  id: iness_room
  floor: First Floor
- name: Office
  id: office
  floor: First Floor
- name: Garage
  id: garage
- name: Courtyard
  id: courtyard
devices:
- name: Island Pendants
  id: island_pendants
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Sink Light
  id: sink_light
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Espresso Machine
  id: espresso_machine
  area: kitchen
  info:
    manufacturer: Generic
    model: switch
- name: Kitchen Speaker
  id: kitchen_speaker
  area: kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Kitchen Shade
  id: kitchen_shade
  area: kitchen
  info:
    manufacturer: Generic
    model: cover
- name: Candeeiro
  id: candeeiro
  area: living_room
  info:
    manufacturer: Generic
    model: light
- name: Sofa Lamp
  id: sofa_lamp
  area: living_room
  info:
    manufacturer: Generic
    model: light
- name: Living Room Television
  id: living_room_television
  area: living_room
  info:
    manufacturer: Generic
    model: media_player
- name: Living Room Curtains
  id: living_room_curtains
  area: living_room
  info:
    manufacturer: Generic
    model: cover
- name: Living Room Thermostat
  id: living_room_thermostat
  area: living_room
  info:
    manufacturer: Generic
    model: climate
- name: Faísca
  id: faisca
  area: living_room
  info:
    manufacturer: Generic
    model: vacuum
- name: Entrance Light
  id: entrance_light
  area: entrance
  info:
    manufacturer: Generic
    model: light
- name: Street Door
  id: street_door
  area: entrance
  info:
    manufacturer: Generic
    model: lock
- name: Laundry Light
  id: laundry_light
  area: laundry
  info:
    manufacturer: Generic
    model: light
- name: Dehumidifier
  id: dehumidifier
  area: laundry
  info:
    manufacturer: Generic
    model: switch
- name: Laundry Humidity
  id: laundry_humidity
  area: laundry
  info:
    manufacturer: Generic
    model: sensor
- name: Water Main
  id: water_main
  area: laundry
  info:
    manufacturer: Generic
    model: valve
- name: Master Ceiling Light
  id: master_ceiling_light
  area: master_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Headboard Glow
  id: headboard_glow
  area: master_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Master Ceiling Fan
  id: master_ceiling_fan
  area: master_bedroom
  info:
    manufacturer: Generic
    model: fan
- name: Master Curtains
  id: master_curtains
  area: master_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Moon Lamp
  id: moon_lamp
  area: iness_room
  info:
    manufacturer: Generic
    model: light
- name: Inês's Blind
  id: iness_blind
  area: iness_room
  info:
    manufacturer: Generic
    model: cover
- name: Inês's Heater
  id: iness_heater
  area: iness_room
  info:
    manufacturer: Generic
    model: climate
- name: Office Light
  id: office_light
  area: office
  info:
    manufacturer: Generic
    model: light
- name: Office East Blind
  id: office_east_blind
  area: office
  info:
    manufacturer: Generic
    model: cover
- name: Office West Blind
  id: office_west_blind
  area: office
  info:
    manufacturer: Generic
    model: cover
- name: Office Fan
  id: office_fan
  area: office
  info:
    manufacturer: Generic
    model: fan
- name: Office Speaker
  id: office_speaker
  area: office
  info:
    manufacturer: Generic
    model: media_player
- name: Office Temperature
  id: office_temperature
  area: office
  info:
    manufacturer: Generic
    model: sensor
- name: Garage Door
  id: garage_door
  area: garage
  info:
    manufacturer: Generic
    model: cover
- name: Workbench Light
  id: workbench_light
  area: garage
  info:
    manufacturer: Generic
    model: light
- name: Scooter Charger
  id: scooter_charger
  area: garage
  info:
    manufacturer: Generic
    model: switch
- name: Courtyard Lanterns
  id: courtyard_lanterns
  area: courtyard
  info:
    manufacturer: Generic
    model: light
- name: Lemon Tree Irrigation
  id: lemon_tree_irrigation
  area: courtyard
  info:
    manufacturer: Generic
    model: valve
- name: Herb Bed Irrigation
  id: herb_bed_irrigation
  area: courtyard
  info:
    manufacturer: Generic
    model: valve
- name: Courtyard Gate
  id: courtyard_gate
  area: courtyard
  info:
    manufacturer: Generic
    model: lock
- name: Groceries
  id: groceries
  info:
    manufacturer: Generic
    model: todo
- name: Repairs
  id: repairs
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Island Pendants
  id: light.island_pendants
  area: kitchen
  device: island_pendants
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Sink Light
  id: light.sink_light
  area: kitchen
  device: sink_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Espresso Machine
  id: switch.espresso_machine
  area: kitchen
  device: espresso_machine
  state: 'off'
- name: Kitchen Speaker
  id: media_player.kitchen_speaker
  area: kitchen
  device: kitchen_speaker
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
- name: Kitchen Shade
  id: cover.kitchen_shade
  area: kitchen
  device: kitchen_shade
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Candeeiro
  id: light.candeeiro
  area: living_room
  device: candeeiro
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Sofa Lamp
  id: light.sofa_lamp
  area: living_room
  device: sofa_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Living Room Television
  id: media_player.living_room_television
  area: living_room
  device: living_room_television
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
- name: Living Room Curtains
  id: cover.living_room_curtains
  area: living_room
  device: living_room_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Living Room Thermostat
  id: climate.living_room_thermostat
  area: living_room
  device: living_room_thermostat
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
- name: Faísca
  id: vacuum.faisca
  area: living_room
  device: faisca
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Entrance Light
  id: light.entrance_light
  area: entrance
  device: entrance_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Street Door
  id: lock.street_door
  area: entrance
  device: street_door
  state: locked
- name: Laundry Light
  id: light.laundry_light
  area: laundry
  device: laundry_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Dehumidifier
  id: switch.dehumidifier
  area: laundry
  device: dehumidifier
  state: 'off'
- name: Laundry Humidity
  id: sensor.laundry_humidity
  area: laundry
  device: laundry_humidity
  state: '61'
  attributes:
    device_class: sensor.SensorDeviceClass.HUMIDITY
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: '%'
- name: Water Main
  id: valve.water_main
  area: laundry
  device: water_main
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Master Ceiling Light
  id: light.master_ceiling_light
  area: master_bedroom
  device: master_ceiling_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Headboard Glow
  id: light.headboard_glow
  area: master_bedroom
  device: headboard_glow
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Master Ceiling Fan
  id: fan.master_ceiling_fan
  area: master_bedroom
  device: master_ceiling_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Master Curtains
  id: cover.master_curtains
  area: master_bedroom
  device: master_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Moon Lamp
  id: light.moon_lamp
  area: iness_room
  device: moon_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Inês's Blind
  id: cover.iness_blind
  area: iness_room
  device: iness_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Inês's Heater
  id: climate.iness_heater
  area: iness_room
  device: iness_heater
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
- name: Office Light
  id: light.office_light
  area: office
  device: office_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Office East Blind
  id: cover.office_east_blind
  area: office
  device: office_east_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Office West Blind
  id: cover.office_west_blind
  area: office
  device: office_west_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Office Fan
  id: fan.office_fan
  area: office
  device: office_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Office Speaker
  id: media_player.office_speaker
  area: office
  device: office_speaker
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
- name: Office Temperature
  id: sensor.office_temperature
  area: office
  device: office_temperature
  state: '19'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Garage Door
  id: cover.garage_door
  area: garage
  device: garage_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Workbench Light
  id: light.workbench_light
  area: garage
  device: workbench_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Scooter Charger
  id: switch.scooter_charger
  area: garage
  device: scooter_charger
  state: 'off'
- name: Courtyard Lanterns
  id: light.courtyard_lanterns
  area: courtyard
  device: courtyard_lanterns
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Lemon Tree Irrigation
  id: valve.lemon_tree_irrigation
  area: courtyard
  device: lemon_tree_irrigation
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Herb Bed Irrigation
  id: valve.herb_bed_irrigation
  area: courtyard
  device: herb_bed_irrigation
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Courtyard Gate
  id: lock.courtyard_gate
  area: courtyard
  device: courtyard_gate
  state: locked
- name: Groceries
  id: todo.groceries
  device: groceries
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Repairs
  id: todo.repairs
  device: repairs
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
