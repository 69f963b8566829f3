class Plot < ActiveRecord::Base
  belongs_to :site

  scope :walking_order, -> { order(:path, :number) }
end
