import HitCore

/// The code that stands for each captured class. Here the two have the same name, but they need not.
package let overrides: [String: HitView.Type] = [
  "OvalView": OvalView.self,
  "CircleView": CircleView.self,
  "HandleView": HandleView.self,
  "DonutView": DonutView.self,
  "PassThroughView": PassThroughView.self,
  "DrawerContainer": DrawerContainer.self,
  "GrownView": GrownView.self,
  "SwipeOverlay": SwipeOverlay.self,
  "PagerTouchArea": PagerTouchArea.self,
  "FlowerView": FlowerView.self,
]
