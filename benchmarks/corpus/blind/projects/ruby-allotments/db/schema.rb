ActiveRecord::Schema[7.1].define(version: 2024_05_18_090000) do
  create_table "sites", force: :cascade do |t|
    t.string "name", null: false
    t.float "latitude", null: false
    t.float "longitude", null: false
  end

  create_table "plots", force: :cascade do |t|
    t.bigint "site_id", null: false
    t.integer "number", null: false
    t.string "path", null: false
    t.string "main_crop", null: false
    t.string "tenant_email", null: false
    t.integer "square_metres", null: false
    t.integer "rent_pence", null: false
    t.index ["site_id", "number"], unique: true
    t.index ["tenant_email"]
  end

  create_table "applicants", force: :cascade do |t|
    t.bigint "site_id", null: false
    t.string "email", null: false
    t.integer "priority", default: 0, null: false
    t.datetime "created_at", null: false
    t.index ["site_id", "email"], unique: true
  end
end
