Sequel.migration do
  change do
    create_table(:contacts) do
      primary_key :id
      String :callsign, null: false
      String :band, null: false
      Integer :points, null: false
      Float :latitude
      Float :longitude
      unique %i[callsign band]
    end
  end
end
