ActiveRecord::Schema[7.1].define(version: 2024_05_02_101500) do
  create_table "homes", force: :cascade do |t|
    t.string "slug", null: false
    t.string "country", null: false
    t.float "latitude"
    t.float "longitude"
    t.index ["slug"], unique: true
  end

  create_table "stays", force: :cascade do |t|
    t.bigint "home_id", null: false
    t.string "guest_email", null: false
    t.date "starts_on", null: false
    t.integer "nights", null: false
    t.index ["home_id", "starts_on"], unique: true
    t.index ["guest_email"]
  end
end
